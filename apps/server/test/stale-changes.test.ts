import { afterAll, describe, expect, test } from 'vitest'
import { formOf } from './support/files.ts'
import { agent, startSkein, unique } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { trpc } = skein

const target = agent()
await skein.deploy(target)
const { slug } = target
const url = (n) => `http://127.0.0.1:${new URL(skein.origin()).port}/nothing/${n}`

// `content(n)` differs for each n, and is also the body of the REST call.
const KINDS = {
  secret: {
    path: '/secrets',
    content: (n) => ({ value: `value number ${n}` }),
    put: (seen, content) => trpc.secrets.put.mutate({ ...seen, ...content }),
    remove: (seen) => trpc.secrets.delete.mutate(seen),
    list: () => trpc.secrets.list.query(),
  },
  variable: {
    path: '/variables',
    content: (n) => ({ value: n === 1 ? null : n }),
    put: (seen, content) => trpc.variables.put.mutate({ ...seen, ...content }),
    remove: (seen) => trpc.variables.delete.mutate(seen),
    list: () => trpc.variables.list.query(),
  },
  model: {
    path: '/models',
    content: (n) => ({ provider: 'simulated', model: `simulated-${n}` }),
    put: (seen, config) => trpc.models.save.mutate({ ...seen, config }),
    remove: (seen) => trpc.models.delete.mutate(seen),
    list: () => trpc.models.list.query(),
  },
  'MCP server': {
    path: '/mcp-servers',
    content: (n) => ({ url: url(n), headers: {} }),
    put: (seen, config) => trpc.mcp.save.mutate({ ...seen, config }),
    remove: (seen) => trpc.mcp.delete.mutate(seen),
    list: () => trpc.mcp.list.query(),
  },
  trigger: {
    path: `/agents/${slug}/triggers`,
    content: (n) => ({ kind: 'schedule', cron: `${n} 0 1 1 *` }),
    put: (seen, trigger) => trpc.triggers.put.mutate({ slug, ...seen, trigger }),
    remove: (seen) => trpc.triggers.delete.mutate({ slug, ...seen }),
    list: () => trpc.triggers.list.query({ slug }),
  },
  webhook: {
    path: '/webhooks',
    content: (n) => ({ url: url(n) }),
    put: (seen, content) => trpc.triggers.outgoing.put.mutate({ ...seen, ...content }),
    remove: (seen) => trpc.triggers.outgoing.delete.mutate(seen),
    list: () => trpc.triggers.outgoing.list.query(),
  },
}

describe.each(Object.entries(KINDS))('a %s', (kind, { path, content, put, remove, list }) => {
  const newName = () => unique('n').replace('-', '_')
  const seenOf = async (name) => ({ name, basedOn: (await list()).find((one) => one.name === name)?.version })

  test('is made by one of two people who choose the same name', async () => {
    const name = newName()
    const answers = await Promise.allSettled([1, 2].map((n) => put({ name, basedOn: null }, content(n))))
    expect(answers.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      `The ${kind} ${name} already exists. Choose another name.`,
    ])
  })

  test('is not edited, deleted or brought back from an old view', async () => {
    const name = newName()
    await put({ name, basedOn: null }, content(1))
    const old = await seenOf(name)
    await put(old, content(2))
    const current = await seenOf(name)
    await expect(put(old, content(3))).rejects.toThrow(`The ${kind} ${name} was changed after you loaded it`)
    await expect(remove(old)).rejects.toThrow('was changed')
    expect(await seenOf(name)).toEqual(current)
    await remove(current)
    await expect(put(current, content(4))).rejects.toThrow('was removed')
  })

  test('is still replaced by PUT, and listed without a field that PUT would refuse', async () => {
    const name = newName()
    await skein.ok('PUT', `${path}/${name}`, content(1))
    const first = await seenOf(name)
    await skein.ok('PUT', `${path}/${name}`, content(2))
    expect(await seenOf(name)).not.toEqual(first)
    expect(JSON.stringify(await skein.ok('GET', path))).not.toContain('"version"')
  })
})

test('a trigger that was changed is not paused from its old row, and a pause does not outdate an edit', async () => {
  const { put, content, list } = KINDS.trigger
  const version = async () => (await list()).find(({ name }) => name === 'pausing').version
  await put({ name: 'pausing' }, content(1))
  const seen = { name: 'pausing', basedOn: await version() }
  await trpc.triggers.enable.mutate({ slug, ...seen, enabled: false })
  expect(await put(seen, content(2))).toMatchObject({ enabled: false })
  await expect(trpc.triggers.enable.mutate({ slug, ...seen, enabled: true })).rejects.toThrow('was changed')
})

test('retention and a role are not set from an old view', async () => {
  const { version: basedOn } = await trpc.retention.get.query()
  await trpc.retention.set.mutate({ days: 365, basedOn })
  await expect(trpc.retention.set.mutate({ days: 7, basedOn })).rejects.toThrow('Now runs are kept for 365 days.')

  const { user } = await skein.member('builder').trpc.auth.session.query()
  const seen = { id: user.id, basedOn: 'builder' }
  await trpc.team.setRole.mutate({ ...seen, role: 'viewer' })
  await expect(trpc.team.setRole.mutate({ ...seen, role: 'admin' })).rejects.toThrow('Now it is viewer.')
  await expect(trpc.team.remove.mutate(seen)).rejects.toThrow('was changed')
})

test('nothing is promoted, resized, withdrawn, rolled back or deployed from an old view of the release', async () => {
  const document = agent()
  const { slug } = document
  async function startCanary(name) {
    await skein.ok('POST', '/agents:import', { agents: [{ ...document, name }] })
    await skein.ok('POST', `/agents/${slug}:canary`, { percent: 10 })
  }
  await skein.deploy(document)
  await startCanary('Second')
  const { releases } = await trpc.agents.previewDeploy.query({ slugs: [slug] })
  const deploy = (revision) => trpc.agents.deploy.mutate({ revisions: [{ slug, revision }], releases })

  await trpc.agents.setCanaryShare.mutate({ slug, percent: 0, releases })
  await expect(deploy(2)).rejects.toThrow('Now r1 is deployed, and there is no canary.')

  await startCanary('Third')
  for (const attempt of [
    () => deploy(1),
    () => trpc.agents.deploy.mutate({ slugs: [slug], releases }),
    () => trpc.agents.setCanaryShare.mutate({ slug, percent: 50, releases }),
    () => trpc.agents.setCanaryShare.mutate({ slug, percent: 0, releases }),
    () => trpc.agents.startCanary.mutate({ slug, percent: 50, releases }),
  ]) {
    await expect(attempt()).rejects.toThrow('the canary r3 has 10%')
  }
  expect(await trpc.agents.get.query({ slug })).toMatchObject({ deployed: 1, canary: { revision: 3, percent: 10 } })
})

test('a release is not changed from the page of a deleted agent that had its slug', async () => {
  const document = agent()
  const slugs = [document.slug]
  await skein.deploy(document)
  const { releases } = await trpc.agents.previewDeploy.query({ slugs })
  await skein.ok('DELETE', `/agents/${document.slug}`)
  await skein.deploy(document)
  await expect(trpc.agents.deploy.mutate({ slugs, releases })).rejects.toThrow('was changed')
})

test('the audit log does not call the first deploy of an older, withdrawn canary a rollback', async () => {
  const document = agent()
  const { slug } = document
  await skein.deploy(document)
  await skein.ok('POST', '/agents:import', { agents: [{ ...document, name: 'Second' }] })
  await skein.ok('POST', `/agents/${slug}:canary`, { percent: 10 })
  await trpc.agents.setCanaryShare.mutate({ slug, percent: 0 })
  await skein.deploy({ ...document, name: 'Third' })
  for (const revision of [2, 1]) await skein.ok('POST', `/agents/${slug}/${revision}:deploy`)
  const { entries } = await skein.ok('GET', '/audit')
  expect(entries.slice(0, 2).map(({ action }) => action)).toEqual(['agent.rolled-back', 'agent.deployed'])
})

test('a collection is not deleted with a document that was not seen, nor brought back by its old settings', async () => {
  const name = 'handbook'
  const seen = async () => ({ name, basedOn: (await trpc.knowledge.get.query({ name })).version })
  await trpc.knowledge.create.mutate({ name })
  const empty = await seen()
  await skein.raw('POST', '/knowledge/handbook/documents', formOf(['refunds.md', 'A refund takes five days.']))
  await expect(trpc.knowledge.delete.mutate(empty)).rejects.toThrow('The collection handbook was changed')
  const filled = await seen()
  await trpc.knowledge.delete.mutate(filled)
  await expect(trpc.knowledge.save.mutate(filled)).rejects.toThrow('The collection handbook was removed')
  expect(await trpc.knowledge.list.query()).toEqual([])
})
