import type { Page } from '@playwright/test'
import { expect, setUpSso } from '../support/sso.ts'
import { front, greeter } from './agents.ts'

const NOTE = 'Greet the enterprise customers of https://shop.example.com/customers/enterprise more warmly'

/** Calls `look` on Reviews, Usage, Single sign-on and the keys, filled as a company has them. The sidebar's walk finds them empty. */
export async function walkCompanyPages({ page, api, provider }, look: (page: Page, name: string) => Promise<void>) {
  async function mutate(procedure: string, data: object) {
    const answer = await page.request.post(`/trpc/${procedure}`, { data })
    await expect(answer).toBeOK()
    return (await answer.json()).result.data
  }
  await api.deploy(greeter(), front())
  await api.call('PUT', '/agents/greeter/datasets/golden', {
    cases: [{ input: { who: 'you' }, expected: { text: 'Hello, you' } }],
  })
  await api.draft(greeter('Welcome'), { ...front(), name: 'Reception' })
  const asking = { slug: 'greeter', together: ['front'], note: NOTE }
  const rejected = await mutate('deployRequests.ask', asking)
  await mutate('deployRequests.reject', { id: rejected.id, comment: NOTE })
  const open = await mutate('deployRequests.ask', asking)
  await api.deploy(greeter('Hi'))
  await api.call('PUT', '/agents/greeter/gate', { dataset: 'golden', minPassRate: 1 })
  await mutate('evals.evaluateRequest', { id: open.id, slug: 'greeter', name: 'golden' })
  await api.execute('support-router', { message: 'I was charged twice in March' })
  await api.call('PUT', '/budget', { limitUsd: 100 })
  const key = await mutate('keys.create', { name: 'Continuous integration of the shop' })
  await mutate('keys.revoke', { id: key.id })
  await setUpSso(page, provider, [
    { by: 'domain', value: 'subsidiary.example.com', role: 'viewer' },
    { by: 'group', value: 'customer-support-prompt-editors', role: 'editor' },
  ])

  const table = (name: string) => page.getByRole('table', { name })
  for (const [name, path, shown] of [
    ['requests', '/deploy-requests', table('Closed requests')],
    ['rejected request', `/deploy-requests/${rejected.id}`, page.getByRole('region', { name: 'Changes in front' })],
    ['open request', `/deploy-requests/${open.id}`, page.getByText('What is live passed')],
    ['usage by step', '/usage?by=step', table('Usage by step')],
    ['usage by key', '/usage?by=key', table('Usage by key')],
    ['single sign-on', '/settings/sso', table('How members sign in')],
    ['revoked keys', '/settings/keys', table('Revoked keys')],
    ['audit log', '/settings/audit', table('Audit log')],
  ] as const) {
    await page.goto(path)
    await shown.waitFor()
    await look(page, name)
  }
}
