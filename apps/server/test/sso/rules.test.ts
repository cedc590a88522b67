import { afterAll, expect, test } from 'vitest'
import { startSkein } from '../support/index.ts'
import { newEmail, orgWithSso } from '../support/sso.ts'

const skein = await startSkein()
afterAll(skein.stop)

const group = (value, role) => ({ by: 'group', value, role })
const RULES = [
  { by: 'domain', value: '@Corp.example', role: 'viewer' },
  group('admins', 'admin'),
  group('editors', 'editor'),
  group('builders', 'builder'),
]

/** Signs in with these groups, and gives the role or the reason. */
async function withGroups(org, email, groups) {
  const tab = org.tab()
  const { says } = await tab.signOn(org.provider.add(email, { groups }))
  return says ?? (await tab.role())
}

test('the highest matching role counts, and a domain must match whole', async () => {
  const org = await orgWithSso(skein, { rules: RULES })
  expect(await withGroups(org, newEmail(), ['editors', 'builders'])).toBe('builder')
  expect(await withGroups(org, newEmail('other.example'), 'editors')).toBe('editor')
  const strangers = ['sub.corp.example', 'notcorp.example', 'corp.example.org'].map((domain) => newEmail(domain))
  for (const email of strangers) {
    expect(await withGroups(org, email, ['Editors'])).toContain('No rule of this organization lets')
  }
  expect(await skein.app().unbound.user.count({ where: { email: { in: strangers } } })).toBe(0)
  expect((await org.audit('sso')).slice(1)).toMatchObject(
    strangers.map((subject) => ({ action: 'sso.refused', subject })),
  )
})

test('groups come from the claim that is named, and its absence is told', async () => {
  const org = await orgWithSso(skein, { rules: RULES, groupsClaim: 'realm_access.roles' })
  const tab = await org.signedOn(
    org.provider.add(newEmail(), { realm_access: { roles: ['editors'] }, groups: ['admins'] }),
  )
  expect(await tab.role()).toBe('editor')
  expect(await withGroups(org, newEmail('other.example'), ['admins'])).toContain('sent no groups in the claim')
})

test('a role follows the groups and the rules at each sign-in, until an admin changes it', async () => {
  const org = await orgWithSso(skein, { rules: RULES })
  const email = newEmail()
  expect(await withGroups(org, email, ['builders'])).toBe('builder')
  expect(await withGroups(org, email, [])).toBe('viewer')
  await org.save({ rules: [{ ...RULES[0], role: 'approver' }, ...RULES.slice(1)] })
  expect(await withGroups(org, email, [])).toBe('approver')
  await org.trpc.team.setRole.mutate({ id: await org.idOf(email), role: 'viewer' })
  expect(await withGroups(org, email, ['builders'])).toBe('viewer')
  await org.trpc.team.setRole.mutate({ id: await org.idOf(email), role: 'builder' })
  expect(await withGroups(org, email, ['editors'])).toBe('editor')
  const byRules = (await org.audit('member')).filter(({ actor }) => actor.name === 'Single sign-on')
  expect(byRules.map(({ details }) => details.to)).toEqual(['viewer', 'approver', 'editor'])
})

test('someone who no longer matches is removed with their sessions and invitations, and returns when they match', async () => {
  const org = await orgWithSso(skein, { rules: RULES })
  const email = newEmail('other.example')
  const tab = await org.signedOn(org.provider.add(email, { groups: ['admins'] }))
  await tab.trpc.team.invite.mutate({ role: 'admin' })
  expect(await withGroups(org, email, [])).toContain('No rule')
  expect({
    access: await tab.access(),
    id: await org.idOf(email),
    open: await org.trpc.team.invitations.query(),
  }).toEqual({
    access: 'unauthorized',
    id: undefined,
    open: [],
  })
  expect(await withGroups(org, email, ['editors'])).toBe('editor')
})

test('a member from before keeps their role, whether or not a rule matches', async () => {
  const org = await orgWithSso(skein, { rules: RULES })
  const [inside, outside] = [newEmail(), newEmail('other.example')]
  for (const email of [inside, outside]) {
    await org.invited(email, 'builder')
    expect([await withGroups(org, email, []), await withGroups(org, email, [])]).toEqual(['builder', 'builder'])
  }
})

test('the last admin is neither demoted nor removed, until there is another', async () => {
  const org = await orgWithSso(skein, { rules: RULES })
  const email = newEmail('other.example')
  const last = await org.signedOn(org.provider.add(email, { groups: ['admins'] }))
  await last.trpc.team.remove.mutate({ id: await org.idOf(org.adminEmail) })
  expect(await withGroups(org, email, ['editors'])).toBe('admin')
  expect(await withGroups(org, email, [])).toBe('admin')
  await withGroups(org, newEmail(), ['admins'])
  expect(await withGroups(org, email, ['editors'])).toBe('editor')
})

test('someone whom an admin removed stays out, under a new address too, until they are invited', async () => {
  const org = await orgWithSso(skein)
  const email = org.provider.add(newEmail())
  const tab = await org.signedOn(email)
  await org.trpc.team.remove.mutate({ id: await org.idOf(email) })
  expect(await tab.access()).toBe('unauthorized')
  expect((await tab.signOn(email)).says).toContain('An admin removed')
  org.provider.people[email].email = newEmail()
  expect((await tab.signOn(email)).says).toContain('An admin removed')
  org.provider.add(email)
  const { token } = await org.trpc.team.invite.mutate({ role: 'builder' })
  await tab.signOn(email, { invitation: token })
  expect(await tab.role()).toBe('builder')
  expect(await (await org.signedOn(email)).role()).toBe('builder')
})

test('a member is known by their subject: a new address is theirs, and their old one gives nobody their role', async () => {
  const org = await orgWithSso(skein)
  const email = org.provider.add(newEmail())
  await org.signedOn(email)
  org.provider.people[email].email = newEmail()
  expect((await (await org.signedOn(email)).trpc.auth.session.query()).user.email).toBe(email)
  org.provider.add('successor', { email })
  expect((await org.tab().signOn('successor')).says).toContain('is linked to another account at the provider')
})

test('an invitation through the provider needs no rule, and holds for its address, its organization and one use', async () => {
  const [org, other] = [await orgWithSso(skein), await orgWithSso(skein)]
  const [email, stranger] = [1, 2].map(() => org.provider.add(newEmail('other.example')))
  const invitation = (await org.trpc.team.invite.mutate({ role: 'editor', email })).token
  const foreign = (await other.trpc.team.invite.mutate({ role: 'admin' })).token
  const tab = org.tab()
  expect((await tab.signOn(stranger, { invitation })).says).toContain(`This invitation is for ${email}`)
  expect((await tab.signOn(stranger, { invitation: foreign })).status).toBe(404)
  await tab.signOn(email, { invitation })
  expect(await tab.role()).toBe('editor')
  expect((await tab.signOn(stranger, { invitation })).says).toContain('was used or revoked')
})

test('an open invitation for their address counts without its link, before any rule and after a removal', async () => {
  const org = await orgWithSso(skein)
  const [inside, outside, late] = [newEmail(), newEmail('other.example'), newEmail('other.example')]
  const invite = (email, role) => org.trpc.team.invite.mutate({ role, email })
  for (const email of [inside, outside]) {
    await invite(email, 'builder')
    expect(await withGroups(org, email, [])).toBe('builder')
  }
  await org.trpc.team.remove.mutate({ id: await org.idOf(inside) })
  await invite(inside, 'editor')
  expect(await withGroups(org, inside, [])).toBe('editor')
  expect(await org.trpc.team.invitations.query()).toEqual([])

  const { id } = await invite(late, 'admin')
  await skein.app().unbound.invitation.update({ where: { id }, data: { expiresAt: new Date(0) } })
  await org.trpc.team.invite.mutate({ role: 'admin' })
  await skein.trpc.team.invite.mutate({ role: 'admin', email: late })
  expect(await withGroups(org, late, [])).toContain('No rule')
})

test('a member who opens an invitation is told that it does not change their role', async () => {
  const org = await orgWithSso(skein)
  const email = org.provider.add(newEmail())
  const tab = await org.signedOn(email)
  const { token } = await org.trpc.team.invite.mutate({ role: 'builder' })
  expect((await tab.signOn(email, { invitation: token })).says).toContain('is a member already')
  expect(await tab.role()).toBe('viewer')
})

test('an admin who links their account, and is someone else at the provider, stays who they were', async () => {
  const org = await orgWithSso(skein)
  const tab = org.tab()
  await tab.signIn(org.adminEmail)
  const other = org.provider.add(newEmail())
  expect((await tab.signOn(other, { linking: org.adminEmail })).says).toContain(`The provider knows you as ${other}`)
  expect({ role: await tab.role(), joined: await org.idOf(other) }).toEqual({ role: 'admin', joined: undefined })
  expect((await tab.signOn(org.provider.add(org.adminEmail), { linking: org.adminEmail })).status).toBe(303)
})

test('a provider that gives no name leaves a member theirs, and learns none from another organization', async () => {
  const [org, other] = [await orgWithSso(skein), await orgWithSso(skein)]
  const email = newEmail()
  await org.invited(email)
  const nameIn = async ({ signedOn, provider }) =>
    (await (await signedOn(provider.add(email))).trpc.auth.session.query()).user.name
  expect([await nameIn(org), await nameIn(other), await nameIn(other)]).toEqual(['Chosen', email, email])
})

test('a second invitation from before does not undo a removal, by an admin or by the rules', async () => {
  const org = await orgWithSso(skein, { rules: RULES })
  const [byAdmin, byRules] = [newEmail('other.example'), newEmail('other.example')]
  for (const email of [byAdmin, byAdmin, byRules, byRules]) await org.trpc.team.invite.mutate({ role: 'editor', email })
  for (const email of [byAdmin, byRules]) expect(await withGroups(org, email, ['editors'])).toBe('editor')
  await org.trpc.team.remove.mutate({ id: await org.idOf(byAdmin) })
  await withGroups(org, byRules, [])
  expect(await withGroups(org, byAdmin, [])).toContain('An admin removed')
  expect(await withGroups(org, byRules, [])).toContain('No rule')
})
