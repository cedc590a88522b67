// What another user waits while someone works with 1,100 agents.
import { waitsTable } from './blocks.js'
import { agent, chain, range, studioOf } from './support.js'

const CALLERS = 1000
const call = (name, slug) => ({ name, kind: 'subagent', agent: slug, input: { v: '<<input.v>>' } })

/** Ten steps, of which the last calls `shared`. */
function caller(index, description) {
  const document = chain(`caller-${index}`, 9)
  return {
    ...document,
    description,
    steps: [...document.steps, call('call', 'shared')],
    outputs: { v: '<<step.call.v>>' },
  }
}

export async function manyAgents(server) {
  const studio = await studioOf(server)
  const callers = (description) => range(CALLERS).map((index) => caller(index, description))
  const slugs = callers().map(({ slug }) => slug)
  const shared = chain('shared', 10)
  const everyCaller = agent(
    'all',
    slugs.map((slug, index) => call(`c${index}`, slug)),
  )
  await server.deploy(shared, ...range(99).map((index) => chain(`other-${index}`, 10)))

  const { rows, measure } = waitsTable(server)
  const areAll =
    (revision) =>
    ({ agents }) =>
      agents.filter((one) => one.revision === revision).length === CALLERS
  const hasAll = (list) => list.length >= CALLERS

  await measure(
    'preview an import of 1,000',
    () => studio('agents.previewImport', { agents: callers('First') }),
    ({ agents }) => hasAll(agents),
  )
  await measure('import and deploy 1,000', () => server.deploy(...callers('First')), areAll(1))
  await measure(
    'list, the first time',
    () => server.ok('GET', '/agents'),
    ({ agents }) => hasAll(agents),
  )
  await measure('list in the studio', () => studio('agents.list'), hasAll)
  await measure(
    'import 1,000 drafts',
    () => server.ok('POST', '/agents:import', { agents: callers('Second') }),
    areAll(null),
  )
  await measure(
    'preview their deploy',
    () => studio('agents.previewDeploy', { slugs }),
    ({ ok }) => ok,
  )
  await measure('deploy them', () => studio('agents.deploy', { slugs }), areAll(2))
  await measure('import and deploy over them', () => server.deploy(...callers('Third')), areAll(3))
  await measure(
    'deploy one with 1,000 callers',
    () => server.deploy({ ...shared, description: 'New' }),
    ({ agents }) => agents[0].revision === 2,
  )
  await measure(
    'be refused for breaking them',
    () => server.api('POST', '/agents:import', { agents: [{ ...shared, outputs: {} }], deploy: true }),
    ({ body }) => body.code === 'breaks-caller' && hasAll(body.problems),
  )
  await measure(
    'be refused its deletion',
    () => server.api('DELETE', '/agents/shared'),
    ({ body }) => hasAll(body.problems),
  )
  await measure('ask who uses it', () => studio('agents.usedBy', { slug: 'shared' }), hasAll)
  await measure(
    "load the editor's catalog",
    () => studio('agents.catalog'),
    ({ agents }) => hasAll(agents),
  )
  await measure('load every draft, for a rename', () => studio('agents.drafts'), hasAll)
  const drafts = (await studio('agents.drafts', { slugs })).map((one) => ({
    ...one,
    draft: { ...one.draft, name: 'New' },
  }))
  await measure('save and deploy them, as a rename does', () => studio('agents.deploy', { drafts }), areAll(4))
  await measure(
    'deploy one that calls 1,000',
    () => server.deploy(everyCaller),
    ({ agents }) => agents[0].revision === 1,
  )
  await measure(
    'export it',
    () => studio('agents.previewExport', { slug: 'all' }),
    ({ bundle }) => hasAll(bundle.agents),
  )
  await measure(
    'openapi.json',
    () => server.ok('GET', '/openapi.json'),
    ({ paths }) => hasAll(Object.keys(paths)),
  )
  await measure(
    'list the tools over MCP',
    () => listTools(server),
    (text) => hasAll(text.match(/"caller_\d+"/g)),
  )
  return rows
}

async function listTools({ origin, key }) {
  const headers = {
    'x-api-key': key,
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  }
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })
  return (await fetch(`${origin}/v1/default/mcp`, { method: 'POST', headers, body })).text()
}
