import type { Page } from '@playwright/test'
import { SSO_CLIENT, startSsoProvider } from '../../apps/server/test/support/sso-provider.ts'
import { test as base, expect } from './index.ts'

export { expect, SSO_CLIENT }

type Provider = Awaited<ReturnType<typeof startSsoProvider>>
type Rule = { by: 'domain' | 'group'; value: string; role: string }

/**
 * Adds `provider`, the real `oidc-provider`. It is at `localhost`, which for cookies is another site than the studio.
 *
 *     await setUpSso(page, provider, [{ by: 'group', value: 'editors', role: 'editor' }])
 *     await guest.goto('/agents')
 *     await signInThroughProvider(guest, provider.add('editor@example.com', { name: 'Editor', groups: ['editors'] }))
 */
export const test = base.extend<{ provider: Provider }>({
  serverEnv: [{ SKEIN_ALLOW_HOSTS: '127.0.0.1,localhost' }, { option: true }],
  provider: async ({ server }, use) => {
    const provider = await startSsoProvider([`${server.url}/sso/default/callback`], { host: 'localhost' })
    await use(provider)
    provider.stop()
  },
})

/** `admin` is a page that is signed in as one. */
export async function setUpSso(admin: Page, { issuer }: Provider, rules: Rule[]) {
  await expect(await admin.request.post('/trpc/sso.save', { data: { issuer, ...SSO_CLIENT, rules } })).toBeOK()
}

/** On the provider's own page. */
export async function logInAtProvider(page: Page, login: string) {
  await page.getByLabel('Login').fill(login)
  await page.getByRole('button', { name: 'Sign in' }).click({ noWaitAfter: true })
}

/** From the sign-in page or an invitation, until the studio is shown. */
export async function signInThroughProvider(page: Page, login: string) {
  await page.getByRole('button', { name: 'Continue with single sign-on' }).click()
  await logInAtProvider(page, login)
  await page.getByRole('navigation', { name: 'Main' }).waitFor()
}
