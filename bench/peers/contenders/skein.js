// The real services and store, in this process as the peers are, with the full trace and a flush on every commit.

import { createOrg } from '../../../apps/server/src/access/orgs/service.ts'
import { SYSTEM } from '../../../apps/server/src/access/rights/permissions.ts'
import { importAgents } from '../../../apps/server/src/agents/transfer/import.ts'
import { readSettings } from '../../../apps/server/src/platform/settings.ts'
import { startRun } from '../../../apps/server/src/runs/start.ts'
import { startApp } from '../../../apps/server/src/start.ts'
import { PATHS, range } from '../workloads.js'

const agent = (slug, steps, v) => ({ format: 1, slug, inputs: { v: { type: 'any' } }, steps, outputs: { v } })
const copy = (name, v, more) => ({ name, kind: 'transform', value: { v }, ...more })
const read = (name) => `<<step.${name}.v>>`
const INPUT = '<<input.v>>'

const SHAPES = {
  chain: (size) => [
    agent(
      'top',
      range(size).map((i) => copy(`s${i}`, i === 0 ? INPUT : read(`s${i - 1}`))),
      read(`s${size - 1}`),
    ),
  ],
  parallel: (size) => [
    agent(
      'top',
      [
        ...range(size).map((i) => copy(`s${i}`, INPUT)),
        copy(
          'join',
          range(size).map((i) => read(`s${i}`)),
        ),
      ],
      read('join'),
    ),
  ],
  nested: (size) =>
    range(size + 1).map((level) => {
      const step =
        level === size
          ? copy('s', INPUT)
          : { name: 's', kind: 'subagent', agent: `level-${level + 1}`, input: { v: INPUT } }
      return agent(level === 0 ? 'top' : `level-${level}`, [step], read('s'))
    }),
  map: () => [agent('top', [copy('each', '<<item>>', { forEach: { in: INPUT } })], '<<step.each.items[*].v>>')],
  uneven() {
    const steps = PATHS.flatMap((path, p) =>
      path.map((ms, i) => ({
        name: `p${p}_${i}`,
        kind: 'http',
        url: `${process.env.WAIT_URL}/${ms}`,
        after: i === 0 ? [] : [`p${p}_${i - 1}`],
      })),
    )
    return [
      agent(
        'top',
        steps,
        PATHS.map((path, p) => `<<step.p${p}_${path.length - 1}.body>>`),
      ),
    ]
  },
}

export async function build({ shape, size }, { folder }) {
  const settings = readSettings({ data: folder }, { SKEIN_ALLOW_HOSTS: '127.0.0.1', SKEIN_LOG_LEVEL: 'silent' })
  const { app } = await startApp(settings, { migrations: process.env.MIGRATIONS, examples: folder, studio: folder })
  const scope = { ...(await createOrg(app, 'bench', 'Bench')), actor: SYSTEM }
  await importAgents(scope, { agents: SHAPES[shape](size), deploy: true })
  return async (v) =>
    (await (await startRun(scope, { agent: 'top', source: 'api', input: { v } })).endedOrWaiting()).output.v
}
