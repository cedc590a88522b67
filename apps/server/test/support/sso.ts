import { onTestFinished } from 'vitest'
import { browser, PASSWORD, unique } from './index.ts'
import { SSO_CLIENT, startSsoProvider, visitProvider } from './sso-provider.ts'

export const newEmail = (domain = 'corp.example') => `${unique('person')}@${domain}`
export const codeOf = (call) =>
  call.then(
    () => 'ok',
    (error) => error.data.code,
  )

/** A browser with a tab in the organization `org`. It keeps each cookie apart, as a sign-in needs. */
export function tabIn(skein, org) {
  const cookies = new Map()
  const tab = browser(skein.origin, { 'x-skein-org': org }, () => {
    for (const pair of tab.cookie.split('; ').filter(Boolean)) cookies.set(pair.split('=')[0], pair)
    tab.cookie = [...cookies.values()].filter((pair) => !pair.endsWith('=')).join('; ')
  })
  const start = async (input = {}) => (await tab.trpc.auth.startSignOn.mutate({ org, returnTo: '/', ...input })).url
  /** `says` is the page's reason. */
  async function finish(url) {
    const response = await tab.fetch(url, { redirect: 'manual' })
    const { status, headers } = response
    return {
      status,
      headers,
      location: headers.get('location'),
      says: (await response.text()).match(/<p>(.*)<\/p>/)?.[1],
    }
  }
  return Object.assign(tab, {
    start,
    finish,
    signOn: async (login, input?) => finish(await visitProvider(await start(input), { login })),
    signIn: (email) => tab.trpc.auth.signIn.mutate({ email, password: PASSWORD }),
    join: (token, email) =>
      tab.trpc.auth.join.mutate({ token, account: { name: 'Chosen', email, password: PASSWORD } }),
    role: async () => (await tab.trpc.auth.session.query()).role,
    /** `ok`, or why a request in that organization is refused. */
    access: (slug = org) =>
      codeOf(browser(skein.origin, { cookie: tab.cookie, 'x-skein-org': slug }).trpc.auth.rights.query()),
  })
}

/** A new organization with a provider of its own, and an admin who has signed in with a password. */
export async function orgWithSso(skein, settings = {}, options = {}) {
  const org = await skein.otherOrg()
  const { redirectUri, members } = await org.trpc.sso.get.query()
  const provider = await startSsoProvider([redirectUri], options)
  onTestFinished(provider.stop)
  const all = {
    issuer: provider.issuer,
    ...SSO_CLIENT,
    rules: [{ by: 'domain', value: 'corp.example', role: 'viewer' }],
    ...settings,
  }
  await org.trpc.sso.save.mutate(all)
  const tab = () => tabIn(skein, org.slug)
  return {
    ...org,
    provider,
    settings: all,
    adminEmail: members[0].email,
    tab,
    save: (changes) => org.trpc.sso.save.mutate({ ...all, ...changes }),
    idOf: async (email) => (await org.trpc.team.members.query()).find((one) => one.email === email)?.id,
    /** Oldest first. */
    audit: async (area) => (await org.ok('GET', `/audit?area=${area}`)).entries.reverse(),
    /** A tab that has signed in through the provider. */
    async signedOn(login) {
      const opened = tab()
      const { status, says } = await opened.signOn(login)
      if (status !== 303) throw new Error(says)
      return opened
    },
    /** A tab that has joined by an invitation, with a new password. */
    async invited(email, role = 'viewer') {
      const opened = tab()
      await opened.join((await org.trpc.team.invite.mutate({ role })).token, email)
      return opened
    },
  }
}
