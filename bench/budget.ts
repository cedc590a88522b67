// Measures how far calls that run together overshoot a monthly budget. See docs/usage.md for the command and the figures.
import { setTimeout as sleep } from 'node:timers/promises'
import { startSkein } from '../apps/server/test/support/index.ts'
import { scriptedModel } from '../packages/connectors/test/support/scripted-model.ts'
import { createDatabase, TEST_SERVER } from '../packages/store/test/support/postgres.js'

const CALL_MS = 1000
const ROUNDS = 3
const CALLS_FOR_EACH_CALLER = 5.5
const DOLLAR_A_CALL = { inputPerMTok: 10_000, outputPerMTok: 0 }
const agent = { format: 1, slug: 'ask', steps: [{ name: 'ask', kind: 'llm', model: 'paid', prompt: 'Hi' }] }

/** The calls past the limit, when each caller starts one run after another until it is refused. */
async function overshoot(callers) {
  const database = TEST_SERVER && (await createDatabase())
  const env = database ? { SKEIN_DATABASE_URL: database.url } : {}
  const servers = await Promise.all(Array.from({ length: database ? 2 : 1 }, () => startSkein({ env })))
  const model = await scriptedModel(() => sleep(CALL_MS * (0.5 + Math.random()), { text: 'Hi' }))
  const limitUsd = Math.ceil(callers * CALLS_FOR_EACH_CALLER)
  await servers[0].ok('PUT', '/models/paid', { ...model.config, price: DOLLAR_A_CALL })
  await servers[0].ok('PUT', '/budget', { limitUsd })
  await servers[0].deploy(agent)
  await Promise.all(
    Array.from({ length: callers }, async (_, at) => {
      let error = null
      while (!error) ({ error } = await servers[at % servers.length].ok('POST', '/agents/ask:execute', {}))
      if (error.code !== 'over-budget') throw new Error(error.message)
    }),
  )
  await Promise.all([model.close(), ...servers.map((server) => server.stop())])
  await database?.drop()
  return model.requests.length - limitUsd
}

const rows = []
for (const callers of [1, 10, 50]) {
  const past = []
  while (past.length < ROUNDS) past.push(await overshoot(callers))
  rows.push({ callers, 'calls past the limit': past.join(', ') })
}
console.table(rows)
