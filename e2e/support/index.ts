import { type BrowserContext, test as base, expect, type Locator, type Page } from '@playwright/test'
import { restApi } from './api.ts'
import { Server } from './server.ts'

export { expect }

export const OWNER = { name: 'Owner', email: 'owner@example.com', password: 'a long test password' }

type Fixtures = {
  /** Set with `test.use`: more variables for the server. `undefined` removes one. */
  serverEnv: Record<string, string | undefined>
  /** Set with `test.use`: false leaves the page as on the very first visit. */
  signedIn: boolean
  /** Set with `test.use`: true starts the server with `skein serve`, as a person does. */
  byCommand: boolean
  server: Server
  /** A second person's browser, signed out. */
  guest: Page
  api: ReturnType<typeof restApi>
}

/** Collects what fails a test: an uncaught error in any page, and a violation of the content security policy. */
async function watch(context: BrowserContext) {
  const errors: string[] = []
  context.on('weberror', (event) => errors.push(event.error().stack ?? event.error().message))
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) => {
      throw new Error(`The policy's ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`)
    }),
  )
  return errors
}

/** Each test has a new server, and a page signed in as its owner. Its pages are watched. */
export const test = base.extend<Fixtures>({
  serverEnv: [{}, { option: true }],
  signedIn: [true, { option: true }],
  byCommand: [Boolean(process.env.SKEIN_TEST_BIN), { option: true }],

  server: async ({ serverEnv, byCommand }, use, info) => {
    const server = await Server.create(serverEnv, byCommand)
    try {
      await server.start()
      await use(server)
    } finally {
      await server.dispose()
      if (info.status !== info.expectedStatus) await info.attach('server log', { body: server.log.slice(-20_000) })
    }
  },

  baseURL: ({ server }, use) => use(server.url),

  api: ({ server }, use) => use(restApi(server.url)),

  context: async ({ context, server, signedIn }, use) => {
    const errors = await watch(context)
    if (signedIn) {
      const headers = { origin: server.url }
      await expect(await context.request.post('/trpc/auth.signUp', { data: OWNER, headers })).toBeOK()
    }
    await use(context)
    expect(errors, 'faults in the page').toEqual([])
  },

  guest: async ({ browser, server }, use) => {
    const context = await browser.newContext({ baseURL: server.url })
    const errors = await watch(context)
    await use(await context.newPage())
    await context.close()
    expect(errors, "faults in the guest's page").toEqual([])
  },
})

/** Picks an option of a select. */
export async function choose(select: Locator, option: string | RegExp) {
  await select.click()
  await select.page().getByRole('option', { name: option }).first().click()
}

export async function runCommand(page: Page, title: string) {
  await page.getByRole('navigation', { name: 'Main' }).waitFor()
  await page.keyboard.press('ControlOrMeta+k')
  const palette = page.getByRole('dialog', { name: 'Command palette' })
  await palette.getByRole('combobox').fill(title)
  await expect(palette.getByRole('option', { selected: true })).toContainText(title)
  await page.keyboard.press('Enter')
  await palette.waitFor({ state: 'detached' })
}
