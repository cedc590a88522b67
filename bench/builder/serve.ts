// Serves an organization for each job of a set, until it is interrupted, and then saves what was built there.
// See docs/builder.md for the commands and the result.
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startSkein } from '../../apps/server/test/support/index.ts'
import { startPostgres } from '../../chaos/postgres.js'
import { documentToYaml } from '../../packages/flow/src/index.ts'
import { jobsOf } from './jobs.ts'
import { furnishOrganization, GIVEN_AGENTS, resetBooks } from './organization.ts'

const RIGHTS = ['agents:read', 'runs:read', 'drafts:write', 'drafts:test']

const [set, folder] = process.argv.slice(2)
mkdirSync(folder, { recursive: true })
const [skein, postgres] = await Promise.all([startSkein(), startPostgres()])
resetBooks(postgres)

const served = []
for (const job of await jobsOf(set)) {
  const { org, stop } = await furnishOrganization(skein, postgres, job)
  const { key } = await org.trpc.keys.create.mutate({ name: 'builder', rights: RIGHTS })
  const url = `${skein.origin()}/v1/${org.slug}/mcp/builder`
  writeFileSync(join(folder, `${job.agent}.json`), JSON.stringify({ url, key, description: job.description }, null, 2))
  served.push({ job, org, stop })
}
console.log(`Each job's address, key and description are in ${folder}. Press Ctrl+C once the agents are built.`)
await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])

for (const { job, org, stop } of served) {
  const drafts = await org.trpc.agents.drafts.query()
  const built = drafts.filter(({ slug }) => !GIVEN_AGENTS.some((given) => given.slug === slug))
  const texts = built.map(({ draft: { layout, ...document } }) => documentToYaml(document))
  writeFileSync(join(folder, `${job.agent}.yaml`), texts.join('---\n'))
  await stop()
}
await Promise.all([skein.stop(), postgres.remove()])
