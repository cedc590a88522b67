import { afterAll, describe, expect, test } from 'vitest'
import { resetPassword, SOURCE_ASSETS } from '../../src/index.ts'
import { browser, PASSWORD, startSkein, unique } from '../support/index.ts'
import { codeOf, newEmail, orgWithSso } from '../support/sso.ts'

const skein = await startSkein()
afterAll(skein.stop)

/** Opens the stream of a run that waits. `wasCut` settles when the server drops it. */
async function openStream(org, tab) {
  await org.deploy({ format: 1, slug: 'desk', steps: [{ name: 'ask', kind: 'approval', message: 'Well?' }] })
  const run = await org.ok('POST', '/agents/desk:execute', {})
  const input = encodeURIComponent(JSON.stringify({ runId: run.id }))
  const response = await tab.fetch(`/trpc/trace.watch?input=${input}`)
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
  let text = ''
  while (text.split('data: ').length < 3) text += (await reader.read()).value
  expect(text).not.toContain('httpStatus')
  reader.read().catch(() => {})
  return {
    wasCut: reader.closed.then(
      () => false,
      () => true,
    ),
  }
}

/** The organization's admin, who has shown both their password and the provider's word. */
async function linkedAdmin(org) {
  const tab = org.tab()
  await tab.signIn(org.adminEmail)
  await tab.signOn(org.provider.add(org.adminEmail))
  return tab
}

describe("one organization's provider, claiming the address of another's admin,", () => {
  async function claim() {
    const home = await orgWithSso(skein)
    const org = await orgWithSso(skein, { rules: [{ by: 'domain', value: 'example.com', role: 'admin' }] })
    return { home, org, tab: await org.signedOn(org.provider.add(home.adminEmail, { name: 'Claimed' })) }
  }

  test('opens nothing there, and does not learn of it', async () => {
    const { home, org, tab } = await claim()
    expect(await tab.trpc.auth.session.query()).toMatchObject({ orgs: [{ slug: org.slug }], user: { name: 'Claimed' } })
    expect([await tab.access(home.slug), await tab.access('unknown')]).toEqual([
      'other-organization',
      'other-organization',
    ])
    expect((await tab.fetch(`/v1/${home.slug}/agents`)).status).toBe(401)
    const there = browser(skein.origin, { cookie: tab.cookie, 'x-skein-org': home.slug })
    expect(await there.trpc.auth.session.query()).toMatchObject({
      status: 'signed-out',
      closed: { reason: 'other-organization' },
    })
    await home.deploy({ format: 1, slug: 'plain' })
    const run = await home.ok('POST', '/agents/plain:execute', {})
    expect(await tab.trpc.auth.orgOfRun.query({ runId: run.id })).toBeNull()
  })

  test('changes nothing about the account', async () => {
    const { home, tab } = await claim()
    const { token } = await skein.trpc.team.invite.mutate({ role: 'viewer' })
    expect({
      password: await codeOf(tab.trpc.auth.changePassword.mutate({ current: PASSWORD, next: 'another password' })),
      newOrg: await codeOf(tab.trpc.team.createOrg.mutate({ name: 'New', slug: unique('new') })),
      join: await codeOf(tab.trpc.auth.join.mutate({ token })),
    }).toEqual({ password: 'password-needed', newOrg: 'password-needed', join: 'other-organization' })
    expect(await home.tab().signIn(home.adminEmail)).toMatchObject({
      user: { name: 'admin' },
      orgs: [{ slug: home.slug }],
    })
  })
})

describe('a password account with the address of someone at the provider', () => {
  test('loses the organization, and its streams, when that person is linked', async () => {
    const org = await orgWithSso(skein)
    const email = org.provider.add(newEmail(), { name: 'The real one' })
    const registered = await org.invited(email)
    const stream = await openStream(org, registered)
    await org.signedOn(email)
    expect(await stream.wasCut).toBe(true)
    expect(await registered.access()).toBe('provider-needed')
    expect(await registered.signIn(email)).toMatchObject({
      status: 'signed-out',
      closed: { reason: 'provider-needed' },
    })
    expect(await org.trpc.team.members.query()).toContainEqual(expect.objectContaining({ email, name: 'The real one' }))
    expect((await org.audit('sso')).at(-1)).toMatchObject({ action: 'sso.linked', details: { passwordWorks: false } })
  })

  test('does not gain an organization that the person joins, and keeps its own', async () => {
    const [org, home] = [await orgWithSso(skein), await orgWithSso(skein)]
    const email = org.provider.add(newEmail())
    const registered = await home.invited(email)
    await org.signedOn(email)
    expect([await registered.access(org.slug), await registered.access()]).toEqual(['provider-needed', 'ok'])
  })

  test('can be made after the provider made the account, and opens only where it was invited', async () => {
    const [org, other] = [await orgWithSso(skein), await orgWithSso(skein)]
    const email = org.provider.add(newEmail())
    await org.signedOn(email)
    expect(await codeOf(org.tab().signIn(email))).toBe('wrong-credentials')
    const registered = await other.invited(email)
    expect([await registered.access(org.slug), await registered.access()]).toEqual(['provider-needed', 'ok'])
    await expect(other.invited(email)).rejects.toThrow('has an account already')
  })

  test('opens the organization again once one browser has shown both', async () => {
    const org = await orgWithSso(skein)
    const email = org.provider.add(newEmail())
    const first = await org.invited(email)
    const second = await org.signedOn(email)
    // A session of the provider's is no password.
    await second.signOn(email)
    expect(await first.access()).toBe('provider-needed')
    await second.signIn(email)
    await second.signOn(email)
    await org.signedOn(email)
    expect(await first.access()).toBe('ok')
  })
})

describe('passwords', () => {
  test('are turned off only by an admin who came through the present provider', async () => {
    const org = await orgWithSso(skein)
    const turnOff = ({ trpc }) => codeOf(trpc.sso.allowPasswords.mutate({ enabled: false }))
    const admin = await linkedAdmin(org)
    const member = await org.signedOn(org.provider.add(newEmail()))
    expect(await turnOff(org)).toBe('provider-untried')
    await admin.trpc.sso.save.mutate({ ...org.settings, clientId: 'skein-post', authentication: 'body' })
    expect({ off: await turnOff(admin), member: await member.access() }).toEqual({
      off: 'provider-untried',
      member: 'unauthorized',
    })
    await admin.signOn(org.adminEmail)
    expect(await turnOff(admin)).toBe('ok')
    expect(await codeOf(admin.trpc.sso.save.mutate(org.settings))).toBe('passwords-off')
    expect(await codeOf(admin.trpc.sso.remove.mutate({}))).toBe('passwords-off')
  })

  test('once off, open no session, stream or invitation there, while keys and other organizations go on', async () => {
    const org = await orgWithSso(skein)
    const email = newEmail()
    const member = await org.invited(email)
    await member.trpc.auth.join.mutate(await skein.trpc.team.invite.mutate({ role: 'viewer' }))
    const stream = await openStream(org, member)
    const { token } = await org.trpc.team.invite.mutate({ role: 'editor' })
    const admin = await linkedAdmin(org)
    await admin.trpc.sso.allowPasswords.mutate({ enabled: false })

    expect(await stream.wasCut).toBe(true)
    expect({
      here: await member.access(),
      elsewhere: await member.access('default'),
      key: (await org.api('GET', '/agents')).status,
      join: await codeOf(org.tab().join(token, newEmail())),
      offer: (await org.tab().trpc.auth.invitation.mutate({ token })).signOn.passwordsOff,
    }).toEqual({ here: 'provider-needed', elsewhere: 'ok', key: 200, join: 'passwords-off', offer: true })
    expect(await org.tab().signIn(email)).toMatchObject({
      closed: { reason: 'provider-needed', open: { slug: 'default' } },
    })

    await admin.trpc.sso.allowPasswords.mutate({ enabled: true })
    expect(await member.access()).toBe('ok')
    expect((await org.audit('sso')).map(({ action }) => action).slice(-2)).toEqual([
      'sso.passwords-turned-off',
      'sso.passwords-turned-on',
    ])
  })

  test('are turned on by the operator, for an admin who never had one', async () => {
    const org = await orgWithSso(skein, { rules: [{ by: 'domain', value: 'corp.example', role: 'admin' }] })
    const email = org.provider.add(newEmail())
    await (await org.signedOn(email)).trpc.sso.allowPasswords.mutate({ enabled: false })
    org.provider.stop()
    const reset = (options) => resetPassword(skein.app().settings, SOURCE_ASSETS, email, PASSWORD, options)
    await expect(reset({ allowPasswords: 'default' })).rejects.toThrow('is not a member')
    expect(await reset({})).toEqual({ closed: [org.slug] })
    expect((await org.tab().signIn(email)).status).toBe('signed-out')
    expect(await reset({ allowPasswords: org.slug })).toEqual({ closed: [] })
    expect((await org.tab().signIn(email)).role).toBe('admin')
    expect((await org.audit('sso')).slice(-2)).toMatchObject([
      { action: 'sso.password-allowed', subject: email, actor: { name: 'The operator' } },
      { action: 'sso.passwords-turned-on', actor: { name: 'The operator' } },
    ])
  })
})

test('removing the provider ends its sessions, and is refused to an admin who would be shut out', async () => {
  const org = await orgWithSso(skein, { rules: [{ by: 'domain', value: 'corp.example', role: 'admin' }] })
  const tab = await org.signedOn(org.provider.add(newEmail()))
  expect(await codeOf(tab.trpc.sso.remove.mutate({}))).toBe('password-needed')
  await org.trpc.sso.remove.mutate({})
  expect({ access: await tab.access(), start: await codeOf(tab.start()) }).toEqual({
    access: 'unauthorized',
    start: 'no-sso',
  })
})
