import { onTestFinished } from 'vitest'
import { unique } from './index.ts'
import { answerConsent, startProvider } from './oauth-provider.ts'

export const secretName = () => unique('TOKEN').replace('-', '_')

/** An admin's browser, and what it does to connect. */
export function consentsOf(skein) {
  const admin = skein.member('admin')

  async function comeBack(url, browser = admin) {
    const response = await browser.fetch(url)
    return { status: response.status, page: await response.text() }
  }

  return {
    admin,
    comeBack,
    async provider(options?) {
      const provider = await startProvider(skein.origin(), options)
      onTestFinished(provider.stop)
      return provider
    },
    /** Answers a consent that was started, and gives the outcome that the studio sees. */
    async finish({ id, url }, choice?) {
      await comeBack(await answerConsent(url, choice))
      return admin.trpc.oauth.status.query({ id })
    },
    async tokenOf(name) {
      return (await skein.app().secrets.valuesOf(await skein.scope(), [name])).get(name)
    },
    async expire(name) {
      const scope = await skein.scope()
      await scope.db.secret.updateMany({ where: { name }, data: { renewAt: 1 } })
      await scope.app.secrets.forget(scope)
    },
  }
}
