import { Directory } from '@skein/store/auth'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { agent, browser, PASSWORD, startSkein, unique } from './support/index.ts'
import { eventsOf, runsOf } from './support/runs.ts'

const skein = await startSkein()
afterAll(skein.stop)

const outcome = (call) =>
  call.then(
    () => 'allowed',
    ({ data }) => data.code,
  )
const invitation = async (inviter = skein) => ({
  token: (await inviter.trpc.team.invite.mutate({ role: 'builder' })).token,
})

/** A browser of a new member. `tab` makes calls with its cookie of the moment, as a tab that shows this person does. */
async function newMember() {
  const visitor = browser(skein.origin)
  const account = { name: 'Ada', email: `${unique('ada')}@example.com`, password: PASSWORD }
  const { user } = await visitor.trpc.auth.join.mutate({ ...(await invitation()), account })
  const tab = (org = 'default') =>
    browser(skein.origin, { cookie: visitor.cookie, 'x-skein-org': org, 'x-skein-user': user.id })
  return Object.assign(visitor, { user, account, tab })
}

async function comeBack({ account }) {
  const other = browser(skein.origin)
  await other.trpc.auth.signIn.mutate(account)
  await other.trpc.auth.join.mutate(await invitation())
}

async function eventsPath() {
  const target = agent({ steps: [{ name: 'ask', kind: 'approval', message: 'Go on?' }] })
  await skein.deploy(target)
  return `/v1/default/runs/${(await runsOf(skein).execute(target)).id}/events`
}

test("a removed member's browser is told so, and no invitation lets it back in", async () => {
  const ada = await newMember()
  await skein.trpc.team.remove.mutate(ada.user)
  expect(await outcome(ada.tab().trpc.agents.list.query())).toBe('removed')
  expect(await outcome(ada.tab().trpc.auth.join.mutate(await invitation()))).toBe('removed')
  await comeBack(ada)
  expect(await outcome(ada.tab().trpc.agents.list.query())).toBe('unauthorized')
})

test('their other organizations stay open, and this one needs the password again', async () => {
  const [ada, second] = [await newMember(), await skein.otherOrg()]
  await ada.trpc.auth.join.mutate(await invitation(second))
  await skein.trpc.team.remove.mutate(ada.user)
  expect(await outcome(ada.tab(second.slug).trpc.agents.list.query())).toBe('allowed')
  expect(await ada.tab().trpc.auth.session.query()).toMatchObject({ orgs: [{ slug: second.slug }] })
  expect(await outcome(ada.trpc.auth.join.mutate(await invitation()))).toBe('removed')

  await comeBack(ada)
  expect(await outcome(ada.tab().trpc.agents.list.query())).toBe('removed')
  expect((await ada.fetch('/v1/default/agents')).status).toBe(401)
  expect(await ada.tab().trpc.auth.session.query()).toEqual({ status: 'signed-out' })

  await second.trpc.team.remove.mutate(ada.user)
  expect(await ada.tab(second.slug).trpc.auth.session.query()).toEqual({ status: 'signed-out' })
  await ada.trpc.auth.signIn.mutate(ada.account)
  expect(await outcome(ada.tab().trpc.agents.list.query())).toBe('allowed')
})

test('when someone else signs in to the browser, a tab of the first can do nothing as them', async () => {
  const [ada, bob, path] = [await newMember(), await newMember(), await eventsPath()]
  const cut = expect(eventsOf(await ada.tab().fetch(path)).done).rejects.toThrow()
  await ada.trpc.auth.signIn.mutate(bob.account)
  await cut

  const link = await invitation()
  const calls = [
    ada.tab().trpc.agents.create.mutate({ slug: 'by-whom' }),
    ada.tab().trpc.auth.signOut.mutate(),
    ada.tab().trpc.auth.changePassword.mutate({ current: PASSWORD, next: 'another password' }),
    ada.tab().trpc.auth.join.mutate(link),
  ]
  expect(await Promise.all(calls.map(outcome))).toEqual(Array(4).fill('other-user'))
  for (const refused of [await ada.tab().fetch(path), await ada.fetch(`/trpc/agents.list?user=${ada.user.id}`)]) {
    expect([refused.status, refused.headers.get('x-skein-session')]).toEqual([401, 'other-user'])
  }
  expect(await ada.trpc.auth.session.query()).toMatchObject({ user: bob.user })
})

test('a stream ends with a session that no server saw end', async () => {
  const [ada, path] = [await newMember(), await eventsPath()]
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => vi.useRealTimers())
  const cut = expect(eventsOf(await ada.fetch(path)).done).rejects.toThrow()
  await new Directory(skein.app().unbound).replacePassword(ada.user.id, 'reset')
  vi.advanceTimersToNextTimer()
  await cut
})
