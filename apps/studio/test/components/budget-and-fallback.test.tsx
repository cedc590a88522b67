import { screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const button = (name) => screen.findByRole('button', { name })
const banner = () => screen.queryByRole('complementary', { name: 'Budget notice' })

test('a budget that is spent shows above the page, until it is removed', async () => {
  const org = await newOrg()
  const price = { inputPerMTok: 1_000_000, outputPerMTok: 0 }
  await org.ok('PUT', '/models/dear', { provider: 'simulated', model: 'simulated', price })
  await org.deploy({
    format: 1,
    slug: 'ask',
    steps: [{ name: 'ask', kind: 'llm', model: 'dear', prompt: 'Hello there' }],
  })
  await org.ok('POST', '/agents/ask:execute', {})
  const { user } = await openStudio(org.admin, '/usage')

  await user.click(await button('Set a budget'))
  await user.type(screen.getByRole('spinbutton', { name: 'Limit' }), '1')
  await user.click(await button('Save'))
  await waitFor(() => expect(banner()?.textContent).toMatch(/budget is spent: \$[\d.]+ of \$1\.00/))
  expect((await org.ok('GET', '/budget')).budget).toMatchObject({ limitUsd: 1, warnAtPercent: 80 })

  await user.click(await button('Change'))
  expect(within(screen.getByRole('dialog')).getByText(/stops model calls now/)).toBeTruthy()
  await user.click(await button('Cancel'))

  await user.click(await button('Remove'))
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Remove' }))
  await button('Set a budget')
  expect(banner()).toBeNull()
})

test('the form of a model offers the other real models as its fallback', async () => {
  const org = await newOrg()
  const config = { provider: 'openai-compatible', model: 'local', baseUrl: 'http://127.0.0.1:1/v1' }
  for (const name of ['fast', 'spare']) await org.ok('PUT', `/models/${name}`, config)
  const { user } = await openStudio(org.admin, '/settings/models')
  await user.click(await button('Edit fast'))
  await user.click(screen.getByRole('combobox', { name: 'Fallback' }))
  const options = await screen.findAllByRole('option')
  expect(options.map(({ textContent }) => textContent)).toEqual(['None', expect.stringMatching(/^spare/)])
  await user.click(options[1])
  await user.click(await button('Save'))
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
  expect((await org.ok('GET', '/models')).models).toContainEqual(
    expect.objectContaining({ name: 'fast', fallback: 'spare' }),
  )
})
