import { REQUESTS_KEPT, YamlRepository } from '@skein/store/agents'
import { afterAll, expect, test } from 'vitest'
import { evalsOf, labelled, labeller } from './support/evals.ts'
import { agent, startSkein } from './support/index.ts'
import { call, until } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { draft, put, evaluate } = evalsOf(skein)
const [editor, colleague, builder, secondBuilder] = ['editor', 'editor', 'builder', 'builder'].map(
  (role) => skein.member(role).trpc,
)

const saying = ({ slug }, word) => labeller(`'${word}'`, { slug })
const said = async ({ slug }) =>
  (await skein.ok('POST', `/agents/${slug}:execute`, { input: { text: 'a' } })).output.label
const review = (id, who = builder) => who.deployRequests.review.query({ id })
const approve = async (id, who = builder, more = {}) =>
  who.deployRequests.approve.mutate({ id, releases: (await review(id)).preview.releases, ...more })
const currentOf = async (who, { slug }) =>
  (await who.deployRequests.current.query()).filter((one) => one.agent === slug)
const auditOf = async ({ slug }) =>
  (await skein.ok('GET', '/audit')).entries
    .filter(({ subject, action }) => subject === slug && action !== 'agent.imported')
    .reverse()

/** An agent that says "live", and a request that would make it say "asked". */
async function asked(before = async (_target) => {}) {
  const target = saying(agent(), 'live')
  await skein.deploy(target)
  await before(target)
  await draft(saying(target, 'asked'))
  const { id } = await editor.deployRequests.ask.mutate({ slug: target.slug, note: 'Better words' })
  return { target, slug: target.slug, id }
}

test('approving deploys what was asked, leaves a later draft alone, and names both people', async () => {
  const { target, slug, id } = await asked()
  await draft(saying(target, 'later'))
  expect(await review(id)).toMatchObject({
    request: { status: 'open', askedBy: 'editor', note: 'Better words' },
    agents: [{ document: saying(target, 'asked'), deployed: { revision: 1, document: target } }],
    changedSince: [],
    editedSince: [slug],
  })
  expect(await said(target)).toBe('live')

  expect((await approve(id)).agents).toEqual([{ slug, revision: 2 }])
  expect(await said(target)).toBe('asked')
  expect((await skein.ok('GET', `/agents/${slug}`)).draft).toEqual(saying(target, 'later'))
  const [newest] = (await skein.ok('GET', `/agents/${slug}/revisions`)).revisions
  expect(newest).toMatchObject({ revision: 2, author: 'builder', askedBy: 'editor', note: 'Better words' })
  expect((await auditOf(target)).slice(-3)).toMatchObject([
    { action: 'deploy-request.made', actor: { name: 'editor' } },
    { action: 'deploy-request.approved', actor: { name: 'builder' }, details: { revisions: [`${slug} r2`] } },
    { action: 'agent.deployed', actor: { name: 'builder' }, details: { askedBy: 'editor' } },
  ])
  expect(await review(id)).toMatchObject({ preview: null, agents: [{ deployed: { revision: 1 } }] })
})

test('the revision has the comments that were asked for, and no later ones', async () => {
  const { slug } = agent()
  const save = (comment, version) =>
    editor.agents.saveDraft.mutate({
      slug,
      version,
      draft: { format: 1, slug },
      yaml: { text: `# ${comment}\nformat: 1\nslug: ${slug}\n` },
    })
  await save('Asked', null)
  const { id } = await editor.deployRequests.ask.mutate({ slug })
  await save('Later', 1)
  await approve(id)
  expect((await new YamlRepository((await skein.scope()).db).find(slug, 1)).text).toContain('# Asked')
})

test('a sub-agent that was never deployed must go along, and goes as it was', async () => {
  const sub = saying(agent(), 'asked')
  const caller = labeller('', { steps: [call('label', sub, { text: 'a' })] })
  await draft(sub, caller)
  await expect(editor.deployRequests.ask.mutate({ slug: caller.slug })).rejects.toThrow(sub.slug)
  const { id } = await editor.deployRequests.ask.mutate({ slug: caller.slug, together: [sub.slug] })
  await draft(saying(sub, 'later'))
  await approve(id)
  expect(await said(caller)).toBe('asked')
})

test('nothing is asked for a draft that is live, or that was saved again since it was seen', async () => {
  const target = saying(agent(), 'live')
  const { slug } = target
  await skein.deploy(target)
  await expect(editor.deployRequests.ask.mutate({ slug })).rejects.toThrow('Nothing has changed')
  await draft(saying(target, 'unseen'))
  await expect(editor.deployRequests.ask.mutate({ slug, versions: { [slug]: 1 } })).rejects.toThrow(
    'has changed the draft',
  )
  expect(await currentOf(builder, target)).toEqual([])
})

test('the gate holds, and counts an evaluation of the request but none of a later draft', async () => {
  const { target, slug, id } = await asked(async (target) => {
    await put(target, labelled({ a: 'asked' }))
    await skein.ok('PUT', `/agents/${target.slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  })
  await draft({ ...saying(target, 'asked'), description: 'A later draft that passes too' })
  expect((await evaluate(target)).passed).toBe(1)
  expect(await builder.evals.ofRequest.query({ id })).toEqual([
    { agent: slug, dataset: 'golden', candidate: null, baseline: null },
  ])
  await expect(approve(id)).rejects.toThrow('has not been evaluated')
  await expect(approve(id, builder, { override: 'Urgent' })).rejects.toThrow('Ask an admin')
  expect((await review(id)).request.status).toBe('open')

  await draft(saying(target, 'wrong'))
  await editor.evals.runChecks.mutate({ deployRequest: id })
  await until(async () => expect((await builder.evals.checks.query({ deployRequest: id }))[0].status).toBe('passed'))
  await approve(id)
  expect(await said(target)).toBe('asked')
})

test('without a gate a request is evaluated beside what is live, until the dataset changes', async () => {
  const { target, slug, id } = await asked((target) => put(target, labelled({ a: 'asked', b: 'asked', c: 'live' })))
  await draft({ ...saying(target, 'wrong'), outputs: { label: '<<step.gone.label>>' } })
  await builder.evals.evaluateRequest.mutate({ id, slug, name: 'golden' })
  const sides = async () => (await builder.evals.ofRequest.query({ id }))[0]
  const ended = { status: 'succeeded' }
  await until(async () => expect(await sides()).toMatchObject({ candidate: ended, baseline: ended }))
  expect(await sides()).toMatchObject({ candidate: { passed: 2 }, baseline: { passed: 1, revision: 1 } })
  await put(target, labelled({ d: 'asked' }))
  expect((await sides()).candidate).toBeNull()
})

test('two builders who approve at once deploy once', async () => {
  const { target, id } = await asked()
  const { releases } = (await review(id, secondBuilder)).preview
  const answers = await Promise.allSettled(
    [builder, secondBuilder].map((who) => who.deployRequests.approve.mutate({ id, releases })),
  )
  expect(answers.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    'This request is no longer open: it was approved by builder',
  ])
  expect((await auditOf(target)).filter(({ details }) => details.revision === 2)).toHaveLength(1)
})

test('of an approval and a withdrawal that race, one holds', async () => {
  const { target, id } = await asked()
  const { releases } = (await review(id)).preview
  const [approval, withdrawal] = await Promise.allSettled([
    builder.deployRequests.approve.mutate({ id, releases }),
    editor.deployRequests.withdraw.mutate({ id }),
  ])
  expect([
    ['fulfilled', 'rejected', 'approved', 'asked'],
    ['rejected', 'fulfilled', 'withdrawn', 'live'],
  ]).toContainEqual([approval.status, withdrawal.status, (await review(id)).request.status, await said(target)])
})

test('the review tells of a deploy since, and an approval of what was seen before it is refused', async () => {
  const { target, slug, id } = await asked()
  const { releases } = (await review(id)).preview
  await skein.deploy(saying(target, 'hotfix'))
  await expect(builder.deployRequests.approve.mutate({ id, releases })).rejects.toThrow('Now r2 is deployed')
  await expect(builder.deployRequests.approve.mutate({ id, releases: {} })).rejects.toThrow('Review the request again')
  expect(await review(id)).toMatchObject({
    changedSince: [{ slug, before: { deployed: 1 }, after: { deployed: 2 } }],
    agents: [{ deployed: { document: saying(target, 'hotfix') } }],
  })
  expect((await approve(id)).agents).toEqual([{ slug, revision: 3 }])
})

test('a sub-agent that changes under a request shows in the review, and stops it if it no longer fits', async () => {
  const sub = saying(agent(), 'live')
  const caller = labeller('', { steps: [call('label', sub, { text: 'a' })] })
  await skein.deploy(sub)
  await draft(caller)
  const { id } = await editor.deployRequests.ask.mutate({ slug: caller.slug })
  await skein.deploy({ ...sub, outputs: { tag: sub.outputs.label } })
  expect(await review(id)).toMatchObject({ changedSince: [{ slug: sub.slug }], preview: { ok: false } })
  await expect(approve(id)).rejects.toThrow('label')
})

test('an approval is refused if a sub-agent was deployed since the review showed it', async () => {
  const sub = saying(agent(), 'live')
  const caller = labeller('', { steps: [call('label', sub, { text: 'a' })] })
  await skein.deploy(sub)
  await draft(caller)
  const { id } = await editor.deployRequests.ask.mutate({ slug: caller.slug })
  const { releases } = (await review(id)).preview
  await skein.deploy(saying(sub, 'hotfix'))
  await expect(builder.deployRequests.approve.mutate({ id, releases })).rejects.toThrow(`release of ${sub.slug}`)
  expect((await approve(id)).agents).toEqual([{ slug: caller.slug, revision: 1 }])
})

test('approving what someone has deployed meanwhile claims no deploy', async () => {
  const { target, slug, id } = await asked()
  await skein.ok('POST', `/agents/${slug}:deploy`, {})
  expect((await approve(id)).agents).toEqual([])
  expect((await review(id)).request).toMatchObject({ status: 'approved', released: [] })
  expect((await auditOf(target)).at(-1).details).toEqual({ askedBy: 'editor', revisions: [] })
})

test('a rejection needs a comment, which the asker is shown until they have read it', async () => {
  const { target, id } = await asked()
  await expect(builder.deployRequests.reject.mutate({ id, comment: ' ' })).rejects.toThrow('Say why')
  await builder.deployRequests.reject.mutate({ id, comment: 'Too curt' })
  await colleague.deployRequests.markRead.mutate({ id })
  expect(await currentOf(colleague, target)).toEqual([])
  expect(await currentOf(editor, target)).toMatchObject([
    { status: 'rejected', closedBy: 'builder', comment: 'Too curt', unread: true },
  ])
  await editor.deployRequests.markRead.mutate({ id })
  expect(await currentOf(editor, target)).toEqual([])
  await expect(builder.deployRequests.approve.mutate({ id, releases: {} })).rejects.toThrow(
    'it was rejected by builder',
  )
})

test('only the asker withdraws', async () => {
  const { target, id } = await asked()
  await expect(colleague.deployRequests.withdraw.mutate({ id })).rejects.toThrow('who asked, can withdraw')
  await editor.deployRequests.withdraw.mutate({ id })
  expect(await currentOf(editor, target)).toEqual([])
  expect((await auditOf(target)).at(-1).action).toBe('deploy-request.withdrawn')
})

test('a newer request replaces an older, and an agent keeps only its latest', async () => {
  const { target, slug, id } = await asked()
  const { releases } = (await review(id)).preview
  await Promise.all([1, 2].map(() => colleague.deployRequests.ask.mutate({ slug })))
  await expect(builder.deployRequests.approve.mutate({ id, releases })).rejects.toThrow('replaced by a newer one')
  expect((await currentOf(editor, target)).map(({ status }) => status)).toEqual(['open', 'replaced'])

  for (let count = 0; count < REQUESTS_KEPT; count++) await colleague.deployRequests.ask.mutate({ slug })
  const closed = (await builder.deployRequests.closed.query()).filter((one) => one.agent === slug)
  expect({ closed: closed.length, open: (await currentOf(builder, target)).length }).toEqual({
    closed: REQUESTS_KEPT - 1,
    open: 1,
  })
})

test('deleting an agent ends the requests that hold it, so none reaches a later agent with its slug', async () => {
  const { target, slug, id } = await asked()
  const other = agent()
  await draft(other)
  const second = await editor.deployRequests.ask.mutate({ slug: other.slug, together: [slug] })
  const dependents = await builder.agents.dependents.query({ kind: 'agent', name: slug })
  expect(dependents.filter(({ kind }) => kind === 'deployRequest')).toHaveLength(2)

  await skein.ok('DELETE', `/agents/${slug}`)
  await draft(saying(target, 'another'))
  await expect(review(id)).rejects.toThrow('Its agent may have been deleted')
  expect(await review(second.id)).toMatchObject({
    request: { status: 'cancelled', comment: `The agent ${slug} was deleted.` },
    agents: [{ deployed: null }, { deployed: null }],
  })
  expect((await auditOf(target)).map(({ action }) => action)).toContain('deploy-request.cancelled')
})

test('a request stays with an agent that is given another name', async () => {
  const { target, slug, id } = await asked()
  await draft({ ...saying(target, 'asked'), name: 'Renamed' })
  await approve(id)
  expect(await skein.ok('GET', `/agents/${slug}`)).toMatchObject({ name: 'Renamed', deployed: 2, changed: true })
})

test("another organization cannot run or read a request's checks", async () => {
  const { id } = await asked()
  const { trpc } = await skein.otherOrg()
  await expect(trpc.evals.checks.query({ deployRequest: id })).rejects.toThrow('There is no deploy request')
  await expect(trpc.evals.runChecks.mutate({ deployRequest: id })).rejects.toThrow('There is no deploy request')
})
