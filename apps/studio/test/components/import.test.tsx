import { File } from 'node:buffer'
import { documentToYaml } from '@skein/flow'
import { screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import { withTextsThatFit } from '../../src/pages/agents/import-texts.tsx'
import { newOrg, openStudio } from '../support/studio.tsx'

const fileOf = (name, content) => new File([documentToYaml(content)], name)

async function choose(org, ...files) {
  const { user } = await openStudio(org.admin, '/agents')
  await user.click((await screen.findAllByRole('button', { name: /^Import/ }))[0])
  await user.upload((await screen.findByLabelText('Agent files')).querySelector('input'), files)
  return user
}

test('a file far larger than an address is previewed and imported', async () => {
  const org = await newOrg()
  const large = { format: 1, slug: 'large', description: 'A long story. '.repeat(10_000) }
  const user = await choose(org, fileOf('large.yaml', large))
  await user.click(await screen.findByRole('button', { name: 'Import 1 agent' }))
  await screen.findByRole('link', { name: /large/ })
  expect((await org.admin.trpc.agents.get.query({ slug: 'large' })).draft).toEqual(large)
})

test('comments that do not fit are named before the import, which goes on without them', async () => {
  const text = `# ${'long '.repeat(200_000)}\nformat: 1\nslug: wordy\n`
  const user = await choose(await newOrg(), new File([text], 'wordy.yaml'))
  expect(await screen.findByText('The comments of wordy are left out')).toBeVisible()
  await user.click(screen.getByRole('button', { name: 'Import 1 agent' }))
  await screen.findByRole('link', { name: /wordy/ })
})

test('texts go along while the request has room for them', () => {
  const bundle = { agents: ['x'.repeat(600)], yaml: [{ agent: 'a', text: '# One.\n' }] }
  expect(withTextsThatFit(bundle, { requestBytes: 700 })).toMatchObject({ bundle, unsentComments: { slugs: [] } })
  expect(withTextsThatFit(bundle, { requestBytes: 640 })).toMatchObject({
    bundle: { yaml: [] },
    unsentComments: { slugs: ['a'], reason: expect.stringContaining('too large') },
  })
})

const child = (v) => ({ format: 1, slug: 'child', outputs: { v } })
const caller = (slug, more = {}) => ({
  format: 1,
  slug,
  steps: [{ name: 'c', kind: 'subagent', agent: 'child', ...more }],
  outputs: { v: '<<step.c.v>>' },
})
const answer = async (org, slug) => (await org.ok('POST', `/agents/${slug}:execute`, { input: {} })).output.v

async function deployAll(user, count) {
  await user.click(await screen.findByLabelText('Deploy them too'))
  await user.click(screen.getByRole('button', { name: `Import ${count}` }))
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
}

test('an import that deploys names the schedule that it would stop before it acts', async () => {
  const org = await newOrg()
  const taking = (name) => ({ format: 1, slug: 'news', inputs: { [name]: { type: 'string' } } })
  await org.deploy(taking('q'))
  await org.ok('PUT', '/agents/news/triggers/daily', { kind: 'schedule', cron: '0 0 29 2 *', input: { q: 'a' } })
  const user = await choose(org, fileOf('news.yaml', taking('topic')))
  const deploy = await screen.findByLabelText('Deploy them too')
  expect(screen.queryByText(/The schedule daily/)).toBeNull()
  await user.click(deploy)
  expect(screen.getByText(/The schedule daily does not fit/)).toBeVisible()
})

test("an earlier release's export pins the version that it holds, not the one with its number", async () => {
  const org = await newOrg()
  await org.deploy(child('theirs'))
  const user = await choose(org, fileOf('a.yaml', { agents: [caller('a', { revision: 1 }), child('pinned')] }))
  expect(await screen.findByText('child r1 is added as r2, and the pin follows.')).toBeVisible()
  await deployAll(user, '1 agent')
  expect([await answer(org, 'a'), await answer(org, 'child')]).toEqual(['pinned', 'theirs'])
})

test("an earlier release's export does not pass its one version off as that of a second pin", async () => {
  const org = await newOrg()
  const both = caller('a', { revision: 1 })
  both.steps.push({ ...both.steps[0], name: 'd', revision: 5 })
  await choose(org, fileOf('a.yaml', { agents: [both, child('first')] }))
  expect(await screen.findByText('child r1 is added as r1.')).toBeVisible()
  expect(screen.getByText('child r5 is neither in the file nor here.')).toBeVisible()
  expect(screen.getByLabelText('Deploy them too')).toBeDisabled()
})

test('where two exports differ on a sub-agent, the person chooses', async () => {
  const org = await newOrg()
  const user = await choose(
    org,
    fileOf('a.yaml', { agents: [caller('a'), child('old')] }),
    fileOf('b.yaml', { agents: [caller('b'), child('new')] }),
  )
  await user.click(await screen.findByRole('combobox', { name: /The files differ on child/ }))
  await user.click(await screen.findByRole('option', { name: 'b.yaml' }))
  await waitFor(() => expect(screen.getByRole('combobox', { name: /The files differ/ })).toHaveTextContent('b.yaml'))
  await deployAll(user, '3 agents')
  expect(await answer(org, 'a')).toBe('new')
})

test("an agent's own export replaces it, although a file before it pins the same document", async () => {
  const org = await newOrg()
  await org.deploy(child('theirs'))
  const pinned = [{ revision: 1, document: child('ours') }]
  const user = await choose(
    org,
    fileOf('a.yaml', { agents: [caller('a', { revision: 1 }), child('ours')], pinned }),
    fileOf('child.yaml', { agents: [child('ours')] }),
  )
  await deployAll(user, '2 agents')
  expect(await answer(org, 'child')).toBe('ours')
})

test("a plain file's pin is not moved along with an export's pin of the same number", async () => {
  const exported = {
    agents: [caller('a', { revision: 1 }), child('exported')],
    pinned: [{ revision: 1, document: child('exported') }],
  }
  await choose(await newOrg(), fileOf('a.yaml', exported), fileOf('b.yaml', caller('b', { revision: 1 })))
  expect(await screen.findByText(/b.yaml pins the server's child r1, and a.yaml has its own r1/)).toBeVisible()
})

const news = { format: 1, slug: 'news', inputs: { q: { type: 'string' } }, outputs: { v: '<<input.q>>' } }
const withParts = (more = {}) => ({
  agents: [news],
  triggers: [{ agent: 'news', name: 'hook', kind: 'webhook' }],
  datasets: [{ agent: 'news', name: 'golden', cases: [{ input: { q: 'a' }, expected: { v: 'a' } }] }],
  ...more,
})

test("exports that share their parts deploy them once, and a new webhook's address and secret are shown", async () => {
  const org = await newOrg()
  const user = await choose(org, fileOf('a.yaml', withParts()), fileOf('b.yaml', withParts()))
  const parts = await screen.findByRole('list', { name: 'What comes with them' })
  expect(parts).toHaveTextContent(/Trigger hook of news.*Skipped.*Dataset golden of news.*New/)
  await user.click(screen.getByLabelText('Deploy them too'))
  expect(parts).toHaveTextContent(/Trigger hook of newsA webhookNew/)
  await user.click(screen.getByRole('button', { name: 'Import 1 agent' }))
  expect(await screen.findByRole('figure', { name: 'Signing secret of hook' })).toHaveTextContent(/^whsec_/)
  const { triggers } = await org.ok('GET', '/agents/news/triggers')
  expect(screen.getByRole('figure', { name: 'Address of hook' })).toHaveTextContent(triggers[0].path)
  await user.click(screen.getByRole('button', { name: 'Done' }))
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
})

test('a gate that comes with the file holds the deploy, and the dialog says the way forward', async () => {
  const gates = [{ agent: 'news', dataset: 'golden', minPassRate: 1 }]
  const user = await choose(await newOrg(), fileOf('a.yaml', withParts({ gates })))
  await user.click(await screen.findByLabelText('Deploy them too'))
  expect(screen.getByRole('alert')).toHaveTextContent(/news has not been evaluated.*Import it without deploying/)
  expect(screen.getByRole('button', { name: 'Import 1 agent' })).toHaveAttribute('aria-disabled', 'true')
})

test('an agent whose draft is the same is not called unchanged by a deploy that would release it', async () => {
  const org = await newOrg()
  await org.deploy(child('old'))
  await org.ok('POST', '/agents:import', { agents: [child('new')] })
  const user = await choose(org, fileOf('child.yaml', child('new')))
  const agents = await screen.findByRole('list', { name: 'Agents to import' })
  expect(agents).toHaveTextContent(/^childUnchanged$/)
  await user.click(screen.getByLabelText('Deploy them too'))
  expect(agents).toHaveTextContent(/^childChanges outputsChanges$/)
})
