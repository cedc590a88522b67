import { screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const button = (name) => screen.findByRole('button', { name })
const valuesIn = async (org) => (await org.ok('GET', '/variables')).variables.map(({ name, value }) => [name, value])

test('a variable keeps its type through an edit, which is refused if it breaks a live agent', async () => {
  const org = await newOrg()
  await org.ok('PUT', '/variables/PLAN', { value: { seats: 3 } })
  await org.deploy({ format: 1, slug: 'desk', outputs: { seats: '<<var.PLAN.seats>>' } })
  const { user } = await openStudio(org.admin, '/settings/variables')
  await screen.findByRole('link', { name: 'desk' })
  await user.click(await button('Edit PLAN'))
  async function save(json) {
    await user.clear(screen.getByLabelText('Value'))
    await user.paste(json)
    await user.click(await button('Save variable'))
  }
  await save('{ "users": 4 }')
  expect(await within(screen.getByRole('dialog')).findByRole('alert')).toHaveTextContent('This would break desk r1')
  await save('{ "seats": 4 }')
  await screen.findByText('{"seats":4}')

  await user.click(await button('Delete PLAN'))
  expect(await screen.findByText(/The live agent/)).toHaveTextContent('The live agent desk, in its outputs')

  await openStudio(await org.member('builder'), '/settings/variables')
  await screen.findByText('{"seats":4}')
  expect(await button('Edit PLAN')).toHaveAttribute('aria-disabled', 'true')
})

test('a secret that looks like a plain address can be saved as a variable instead', async () => {
  const org = await newOrg()
  const { user, router } = await openStudio(org.admin, '/settings/secrets')
  await user.click(await button('New secret'))
  await user.type(screen.getByLabelText('Name'), 'SHOP')
  await user.click(screen.getByLabelText('Value'))
  await user.paste('https://shop.example.com')
  await user.click(await button('Use a variable'))
  await user.click(await button('Save variable'))
  await waitFor(() => expect(router.state.location.pathname).toBe('/settings/variables'))
  expect(await valuesIn(org)).toEqual([['SHOP', 'https://shop.example.com']])
  expect(await org.ok('GET', '/secrets')).toEqual({ secrets: [] })
})
