import { screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

test('the problem list and the deploy dialog name a tool and its setting by their labels', async () => {
  const org = await newOrg()
  await org.ok('PUT', '/models/fast', { provider: 'simulated', model: 'simulated' })
  const approval = { if: { left: 1, op: 'gt', right: '<<input.limit>>' } }
  const tools = [{ kind: 'memory' }, { kind: 'http', name: 'refund', url: 'https://example.com', approval }]
  const steps = [{ name: 'reply', kind: 'llm', model: 'fast', prompt: 'Hi', tools }]
  await org.admin.trpc.agents.create.mutate({ slug: 'desk' })
  const { version } = await org.admin.trpc.agents.get.query({ slug: 'desk' })
  await org.admin.trpc.agents.saveDraft.mutate({ slug: 'desk', version, draft: { format: 1, slug: 'desk', steps } })
  const place = 'Tool refund › Approval › Ask only if › Compared with'

  const { user } = await openStudio(org.admin, '/agents/desk')
  await user.click(await screen.findByRole('tab', { name: /Problems/ }))
  expect(await screen.findByRole('list', { name: 'Problems' })).toHaveTextContent(place)

  await user.click(screen.getByRole('button', { name: 'Deploy…' }))
  const dialog = await screen.findByRole('dialog')
  expect(await within(dialog).findByRole('link', { name: `desk › reply › ${place}` })).toBeVisible()
  expect(dialog).not.toHaveTextContent('tools[')
})

test('a step with a wrong setting is listed as changed, not as removed', async () => {
  const org = await newOrg()
  const desk = (more) => ({
    format: 1,
    slug: 'desk',
    steps: [{ name: 'reply', kind: 'transform', value: {}, ...more }],
  })
  await org.deploy(desk())
  await org.ok('POST', '/agents:import', { agents: [desk({ timeoutMs: -1 })] })
  const changes = () => screen.findByRole('list', { name: 'Changes' })

  await openStudio(org.admin, '/agents/desk/revisions?from=1&to=draft')
  expect(await changes()).toHaveTextContent(/reply\s*Changed\s*Timeout/)
  const { user } = await openStudio(org.admin, '/agents/desk')
  await user.click(await screen.findByRole('button', { name: 'Deploy…' }))
  expect(await changes()).toHaveTextContent(/reply\s*Changed\s*Timeout/)
})
