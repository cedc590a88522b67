import { setTimeout as sleep } from 'node:timers/promises'
import { agent, execute, expect, passes, range, residentMb, timed } from './support.js'

const code = (source, more) => ({ name: 'code', kind: 'code', source, input: { v: '<<input.v>>' }, ...more })
const endless = (slug, more) => agent(slug, [code('for (;;);', { timeoutMs: 60_000, ...more })])

/** How long a short code step takes while endless loops hold every thread. */
export async function endlessLoops(server) {
  const sums = 'let sum = 0; for (let i = 0; i < input.v; i++) sum += i; return { sum }'
  await server.deploy(
    agent('short', [code(sums)], { v: '<<step.code.sum>>' }),
    endless('members', { forEach: { in: '<<input.v>>', concurrency: 200 } }),
    ...range(12).map((i) => endless(`endless${i}`)),
  )
  const short = async () =>
    expect((await execute(server, 'short', { input: { v: 25_000 } })).output?.v === 312_487_500, 'the sum')
  const begin = (slug, v = 0) => execute(server, slug, { input: { v }, wait: false })
  const loads = {
    nothing: () => [],
    'twelve agents': () => range(12).map((i) => begin(`endless${i}`)),
    'one run with 200 members': () => [begin('members', range(200))],
    '200 runs': () => range(200).map(() => begin('endless0')),
  }

  await short()
  const figures = {}
  for (const [name, load] of Object.entries(loads)) {
    const runs = await Promise.all(load())
    const ms = await passes(5, () => sleep(300).then(() => timed(short)))
    figures[`behind ${name}`] = { 'ms for a short step': ms, 'resident MB': residentMb(server) }
    const ended = await Promise.all(runs.map(({ id }) => server.ok('POST', `/runs/${id}:cancel`)))
    expect(
      ended.every(({ status }) => status === 'cancelled'),
      'that the loops were still running',
    )
  }
  return figures
}
