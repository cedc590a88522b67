import { afterAll, expect, onTestFinished, test } from 'vitest'
import { agent, browser, PASSWORD, startSkein, unique } from './support/index.ts'
import { eventsOf, runsOf } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)

const newAccount = () => ({ name: 'Newcomer', email: `${unique('person')}@example.com`, password: PASSWORD })
const refusal = (call) =>
  call.then(
    () => 'allowed',
    ({ data }) => data.code,
  )
const asking = () => agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Go on?' }] })

async function joined(role, inviter = skein.trpc) {
  const visitor = browser(skein.origin)
  const { token } = await inviter.team.invite.mutate({ role })
  const { user } = await visitor.trpc.auth.join.mutate({ token, account: newAccount() })
  return Object.assign(visitor, { user })
}

test('a link is stored as a hash, and of many who use it at once one gets an account', async () => {
  const { token } = await skein.trpc.team.invite.mutate({ role: 'approver' })
  const { unbound } = skein.app()
  expect(JSON.stringify([await unbound.invitation.findMany(), await unbound.auditEntry.findMany()])).not.toContain(
    token,
  )
  const users = await unbound.user.count()
  const results = await Promise.allSettled(
    [1, 2, 3].map(() => browser(skein.origin).trpc.auth.join.mutate({ token, account: newAccount() })),
  )
  expect(results.map(({ value, reason }) => value?.role ?? reason.data.code).sort()).toEqual([
    'approver',
    'invalid-invitation',
    'invalid-invitation',
  ])
  expect(await unbound.user.count()).toBe(users + 1)
})

test('a link that is revoked, expired or for another address is refused', async () => {
  const join = ({ token }, account = newAccount()) => browser(skein.origin).trpc.auth.join.mutate({ token, account })
  const invite = (more?) => skein.trpc.team.invite.mutate({ role: 'viewer', ...more })
  const account = newAccount()
  const [revoked, expired, personal] = [
    await invite(),
    await invite(),
    await invite({ email: account.email.toUpperCase() }),
  ]
  await skein.trpc.team.revokeInvitation.mutate(revoked)
  await skein.app().unbound.invitation.update({ where: { id: expired.id }, data: { expiresAt: new Date() } })
  expect(await refusal(join(revoked))).toBe('invalid-invitation')
  await expect(join(expired)).rejects.toThrow('has expired')
  expect(await refusal(join(personal))).toBe('other-invitee')
  expect(await join(personal, account)).toMatchObject({ role: 'viewer' })
  expect(await refusal(join(await invite(), account))).toBe('account-exists')
})

test('an account joins a second organization, and each request then names the one it is for', async () => {
  const [founder, person] = [await joined('admin'), await joined('viewer')]
  const { slug } = await founder.trpc.team.createOrg.mutate({ name: 'Second', slug: unique('second') })
  const tab = ({ cookie }, org) => browser(skein.origin, { cookie, 'x-skein-org': org }).trpc
  expect(await refusal(tab(founder, slug).team.createOrg.mutate({ name: 'Again', slug }))).toBe('slug-taken')
  const { token } = await tab(founder, slug).team.invite.mutate({ role: 'builder' })
  expect(await refusal(founder.trpc.auth.join.mutate({ token }))).toBe('already-member')
  expect(await refusal(browser(skein.origin).trpc.auth.join.mutate({ token }))).toBe('unauthorized')
  expect(await person.trpc.auth.join.mutate({ token })).toMatchObject({ org: { slug }, role: 'builder' })

  expect(await refusal(person.trpc.agents.create.mutate({ slug: 'new' }))).toBe('organization-needed')
  expect(await refusal(tab(person, 'default').agents.create.mutate({ slug: 'new' }))).toBe('forbidden')
  await tab(person, slug).agents.create.mutate({ slug: 'new' })
  expect((await skein.api('GET', '/agents/new')).status).toBe(404)
})

test('of two admins who step down at once, one stays', async () => {
  const { trpc } = await skein.otherOrg()
  const second = await joined('admin', trpc)
  const { user } = await trpc.auth.session.query()
  const results = await Promise.all([
    refusal(trpc.team.setRole.mutate({ id: user.id, role: 'viewer' })),
    refusal(second.trpc.team.remove.mutate({ id: second.user.id })),
  ])
  expect(results.sort()).toEqual(['allowed', 'last-admin'])
})

test('a removed member loses their open stream, their links and their next request', async () => {
  const target = asking()
  await skein.deploy(target)
  const run = await runsOf(skein).execute(target)
  const leaver = await joined('admin')
  const { token } = await leaver.trpc.team.invite.mutate({ role: 'admin' })
  const cut = expect(eventsOf(await leaver.fetch(`/v1/default/runs/${run.id}/events`)).done).rejects.toThrow()
  await skein.trpc.team.remove.mutate({ id: leaver.user.id })
  await cut
  expect(await refusal(leaver.trpc.agents.list.query())).toBe('unauthorized')
  expect(await refusal(leaver.trpc.auth.join.mutate({ token }))).toBe('invalid-invitation')
  expect(await leaver.trpc.auth.session.query()).toMatchObject({ status: 'signed-out' })
})

test('the audit log tells who did what, in order, with no credential and nothing that was refused', async () => {
  const org = await skein.otherOrg()
  const target = asking()
  const path = `/agents/${target.slug}`
  await org.deploy(target)
  await org.ok('POST', '/agents:import', { agents: [{ ...target, name: 'Second' }] })
  await org.ok('POST', `${path}:canary`, { percent: 10 })
  await org.trpc.agents.setCanaryShare.mutate({ slug: target.slug, percent: 50 })
  await org.ok('POST', `${path}/2:deploy`)
  await org.ok('POST', `${path}/1:deploy`)
  const runs = runsOf(org)
  const [approval] = await runs.approvals(await runs.execute(target))
  await org.trpc.approvals.decide.mutate({ id: approval.id, approved: false })
  expect((await runs.decide(approval, { approved: true })).status).toBe(409)
  await org.ok('PUT', `${path}/datasets/main`, { cases: [{ input: {}, expected: {} }] })
  await org.ok('PUT', `${path}/gate`, { dataset: 'main', minPassRate: 1 })
  await org.ok('POST', '/agents:import', { agents: [{ ...target, name: 'Third' }] })
  expect((await org.api('POST', `${path}:deploy`)).status).toBe(409)
  await org.ok('POST', `${path}:deploy`, { override: 'An outage' })
  await org.ok('PUT', '/secrets/TOKEN', { value: 'hush-1' })
  await org.ok('DELETE', '/secrets/TOKEN')
  await org.ok('PUT', '/models/m', { provider: 'simulated', model: 'm', apiKey: 'hush-2' })
  await org.ok('PUT', '/mcp-servers/s', { url: 'http://127.0.0.1:1/hush-3', headers: { a: 'hush-4' } })
  const key = await org.trpc.keys.create.mutate({ name: 'CI' })
  await org.trpc.keys.revoke.mutate(key)
  const { user } = await joined('viewer', org.trpc)
  await org.trpc.team.setRole.mutate({ id: user.id, role: 'builder' })
  await org.trpc.team.remove.mutate(user)

  const all = (await org.ok('GET', '/audit')).entries.toReversed()
  const entries = all.filter(({ action }) => action !== 'agent.imported')
  expect(all.length - entries.length).toBe(3)
  expect(entries.map(({ action }) => action)).toEqual([
    ...['agent.deployed', 'canary.started', 'canary.changed', 'canary.promoted', 'agent.rolled-back'],
    ...['approval.rejected', 'gate.changed', 'agent.deployed', 'gate.overridden', 'secret.changed', 'secret.deleted'],
    ...['model.saved', 'mcp-server.saved', 'key.created', 'key.revoked'],
    ...['invitation.created', 'member.joined', 'member.role-changed', 'member.removed'],
  ])
  expect(entries[4]).toMatchObject({ actor: { type: 'key', name: 'other' }, details: { revision: 1, previous: 2 } })
  expect(entries[5]).toMatchObject({ actor: { type: 'user' }, subject: target.slug, details: { run: approval.runId } })
  expect(JSON.stringify(all)).not.toMatch(new RegExp(`hush|${key.key}`))
})

test('the audit log pages within an area', async () => {
  const own = await startSkein()
  onTestFinished(own.stop)
  const names = Array.from({ length: 105 }, (_, index) => `m${index}`)
  for (const name of names) await own.ok('PUT', `/models/${name}`, { provider: 'simulated', model: 'm' })
  await own.deploy(agent())
  const first = await own.ok('GET', '/audit?area=model')
  const second = await own.ok('GET', `/audit?area=model&cursor=${first.nextCursor}`)
  expect([...first.entries, ...second.entries].map(({ subject }) => subject)).toEqual(names.toReversed())
  expect(second.nextCursor).toBeNull()
})
