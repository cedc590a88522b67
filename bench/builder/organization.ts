// What each job starts with: an organization of its own, with the same connections, variables and sub-agents.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { startMailpit } from '../../packages/connectors/test/support/mailpit.ts'
import { SHOP_DESCRIPTION, startShop, WEATHER_KEY } from './shop.ts'
import { standInModel } from './stand-in-model.ts'

const HANDBOOK = {
  'returns.md': 'Unopened tea may be returned within 30 days.',
  'shipping.md': 'Parcels leave the warehouse on Tuesdays.',
}

const desk = (slug, name) => ({
  ...{ format: 1, slug, description: `Answers a customer as the ${name} desk` },
  inputs: { question: { type: 'string' } },
  outputs: { answer: `The ${name} desk has read: <<input.question>>` },
})

const translator = {
  ...{
    format: 1,
    slug: 'translator',
    description: 'Translates a text, and fails for a language that it does not know',
  },
  inputs: { text: { type: 'string' }, language: { type: 'string' } },
  steps: [
    {
      ...{ name: 'translate', kind: 'code', input: { text: '<<input.text>>', language: '<<input.language>>' } },
      source: `if (!['de', 'fr', 'nl'].includes(input.language)) throw new Error('Unknown language')
return { text: input.language + ': ' + input.text }`,
      output: { text: { type: 'string' } },
    },
  ],
  outputs: { translation: '<<step.translate.text>>' },
}

export const GIVEN_AGENTS = [desk('billing-desk', 'billing'), desk('tech-desk', 'technical'), translator]

export const psql = (postgres, statement) =>
  execFileSync('psql', [postgres.url, '-XAtq', '-v', 'ON_ERROR_STOP=1'], { input: statement, stdio: 'pipe' }).toString()

export const resetBooks = (postgres) => psql(postgres, readFileSync(new URL('books.sql', import.meta.url)))

export async function upload(skein, org, path, files) {
  const body = new FormData()
  for (const [name, content] of Object.entries(files)) body.append('file', new Blob([content]), name)
  const url = `${skein.origin()}/v1/${org.slug}${path}`
  return (await fetch(url, { method: 'POST', headers: { 'x-api-key': org.key }, body })).json()
}

export async function furnishOrganization(skein, postgres, job) {
  const [org, shop, mailpit, model] = await Promise.all([
    skein.otherOrg(),
    startShop(),
    startMailpit(),
    standInModel(job.model),
  ])
  const variables = {
    FEED_URL: `${shop.url}/feed.xml`,
    WEATHER_URL: `${shop.url}/weather`,
    LOW_STOCK: 5,
    EDITOR_EMAIL: 'editor@example.com',
    BOOKKEEPER_EMAIL: 'bookkeeper@example.com',
    BUYER_EMAIL: 'buyer@example.com',
    ON_CALL_EMAIL: 'on-call@example.com',
  }
  for (const [name, value] of Object.entries(variables)) await org.ok('PUT', `/variables/${name}`, { value })
  await org.ok('PUT', '/secrets/WEATHER_KEY', { value: WEATHER_KEY })
  await org.ok('PUT', '/models/fast', model.config)
  await org.ok('PUT', '/connections/shop', { kind: 'openapi', document: SHOP_DESCRIPTION, baseUrl: shop.url })
  await org.ok('PUT', '/connections/books', { kind: 'postgres', url: postgres.url })
  const mail = { kind: 'smtp', url: `smtp://127.0.0.1:${mailpit.port}`, from: 'shop@example.com' }
  await org.ok('PUT', '/connections/mail', mail)
  await org.deploy(...GIVEN_AGENTS)
  await org.ok('PUT', '/knowledge/handbook', {})
  await upload(skein, org, '/knowledge/handbook/documents', HANDBOOK)
  while ((await org.ok('GET', '/knowledge/handbook')).documents.some(({ searchable }) => !searchable)) await sleep(20)
  return { org, shop, mailpit, model, stop: () => Promise.all([shop.close(), mailpit.stop(), model.close()]) }
}
