import { agent, chain, copy, cpuMs, execute, expect, heapMb, median, range, studioOf, timed } from './support.js'

/** Time for a run, and the heap that its open trace takes. */
async function costOf(server, slug, v) {
  const times = []
  let id
  for (let i = 0; i < 25; i++) {
    const ms = await timed(async () => {
      const run = await execute(server, slug, { input: { v } })
      expect(run.status === 'succeeded', 'success')
      id = run.id
    })
    if (i >= 10) times.push(ms)
  }
  const before = await heapMb(server)
  await server.api('GET', `/runs/${id}/trace`)
  return `${median(times)} ms, ${((await heapMb(server)) - before).toFixed(2)} MB`
}

export async function scaling(server) {
  await server.deploy(
    chain('short', 200),
    chain('long', 2000),
    agent('map', [copy('each', '<<item>>', { forEach: { in: '<<input.v>>' } })]),
  )
  await costOf(server, 'long', 1)
  return {
    '200 steps': await costOf(server, 'short', 1),
    '2,000 steps': await costOf(server, 'long', 1),
    '2,000 members': await costOf(server, 'map', range(2000)),
    '20,000 members': await costOf(server, 'map', range(20_000)),
  }
}

export async function trace(server) {
  const child = agent('child', [copy('a', '<<input.v>>'), copy('b', '<<step.a.v>>')])
  const each = {
    name: 'each',
    kind: 'subagent',
    agent: 'child',
    input: { v: '<<item>>' },
    forEach: { in: '<<input.v>>' },
  }
  await server.deploy(child, agent('wide', [each]))
  const query = await studioOf(server)
  const { id: runId } = await execute(server, 'wide', { input: { v: Array.from({ length: 25_000 }, (_, i) => i) } })
  await server.kill()
  await server.start()
  await query('runs.list', {})
  const before = cpuMs(server)
  const ms = await timed(async () => {
    expect((await query('trace.open', { runId })).spanCount > 100_000, '100,000 spans')
    await query('trace.children', { runId, span: 0 })
    await query('trace.children', { runId, span: 1 })
  })
  return { 'ms for the first rows of 100,000 spans, cold': ms, 'processor ms for them': cpuMs(server) - before }
}
