// Deploys the agents that were built for a set of jobs, and runs each case for real in a new organization.
// See docs/builder.md for the commands and the result.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { startSkein } from '../../apps/server/test/support/index.ts'
import { startPostgres } from '../../chaos/postgres.js'
import { pdfOf } from '../../packages/connectors/test/support/documents.ts'
import { callsIn, parseAgentFile } from '../../packages/flow/src/index.ts'
import { jobsOf } from './jobs.ts'
import { furnishOrganization, psql, resetBooks, upload } from './organization.ts'

const PATIENCE_MS = 60_000

const [set, folder, ...only] = process.argv.slice(2)
const [skein, postgres] = await Promise.all([startSkein({ env: { SKEIN_LOG_LEVEL: 'silent' } }), startPostgres()])

/** What a case acts and looks with. Each action gives the run once that has ended or waits. */
function handlesOf(agent, { org, shop, mailpit, model }) {
  async function settled({ id }, isStale = () => false) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
      const run = await org.ok('GET', `/runs/${id}`)
      if (!['queued', 'running'].includes(run.status) && !isStale(run)) return run
    }
    assert.fail('The run did not move on')
  }
  const run = async (input = {}, more = {}) =>
    settled(await org.ok('POST', `/agents/${agent}:execute`, { input, wait: false, ...more }))
  const stillWaits = ({ status, waits }) => status === 'waiting' && waits.length > 0
  return {
    ...{ run, shop, model, mailpit },
    get: (path) => org.ok('GET', path),
    async output(input, more) {
      const { status, error, output } = await run(input, more)
      assert.equal(status, 'succeeded', error?.message)
      return output
    },
    async decide(waiting, decision) {
      assert.equal(waiting.waitingOn.length, 1, 'One approval should be pending')
      const [{ id }] = waiting.waitingOn
      await org.ok('POST', `/approvals/${id}:decide`, decision)
      return settled(waiting, ({ waitingOn }) => waitingOn.some((one) => one.id === id))
    },
    async sendEvent(waiting, key, data) {
      assert.equal(waiting.waits[0]?.event, key)
      await org.ok('POST', '/events', { key, data })
      return settled(waiting, stillWaits)
    },
    async letPass(waiting, hours) {
      assert.equal(Math.round((Date.parse(waiting.waits[0]?.until) - Date.now()) / 3_600_000), hours)
      const { db } = await skein.scope(org.key)
      await db.suspension.updateMany({ where: { runId: waiting.id }, data: { until: Date.now(), dueAt: Date.now() } })
      return settled(waiting, stillWaits)
    },
    /** It hangs up only after a while, so that a step which does not wait for the mail is seen to run. */
    async breakMail() {
      await mailpit.stop()
      createServer((socket) => setTimeout(() => socket.destroy(), 500))
        .listen(mailpit.port, '127.0.0.1')
        .unref()
    },
    pdf: async (text) => upload(skein, org, '/files', { 'document.pdf': await pdfOf([text]) }),
    rows: (query) => JSON.parse(psql(postgres, `select coalesce(json_agg(q), '[]') from (${query}) q`)),
  }
}

/** The job's agent and those that it calls. Whatever else the model tried out is left aside. */
function builtFor(agent) {
  const all = parseAgentFile(readFileSync(join(folder, `${agent}.yaml`), 'utf8'))
  const needed = new Set([agent])
  for (const slug of needed)
    for (const call of callsIn(all.find((one) => one.slug === slug) ?? {})) needed.add(call.agent)
  const built = all.filter((one) => needed.has(one.slug))
  assert.ok(built.length > 0, `No agent ${agent} was built`)
  return built
}

async function faultOf(job, check) {
  resetBooks(postgres)
  const furnished = await furnishOrganization(skein, postgres, job)
  try {
    await furnished.org.deploy(...builtFor(job.agent))
    await check(handlesOf(job.agent, furnished))
  } catch (error) {
    return error.message
  } finally {
    await furnished.stop()
  }
}

const jobs = (await jobsOf(set)).filter(({ agent }) => only.length === 0 || only.includes(agent))
let passing = 0
for (const job of jobs) {
  const faults = []
  for (const [name, check] of Object.entries(job.cases)) {
    const fault = await faultOf(job, check)
    if (fault !== undefined) faults.push(`  ${name}: ${fault.replaceAll('\n', '\n    ')}`)
  }
  const total = Object.keys(job.cases).length
  console.log([`${job.agent}: ${total - faults.length} of ${total} cases`, ...faults].join('\n'))
  if (faults.length === 0) passing++
}
console.log(`${passing} of ${jobs.length} agents compile and pass all their cases.`)
await Promise.all([skein.stop(), postgres.remove()])
process.exitCode = passing === jobs.length ? 0 : 1
