import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

test('an input of a sub-agent far larger than an address is renamed, and deployed with its caller', async () => {
  const org = await newOrg()
  const story = 'A long story. '.repeat(10_000)
  const outputs = { answer: '<<input.q>>', story }
  const steps = [{ name: 'ask', kind: 'subagent', agent: 'desk', input: { q: 'Hi' } }]
  await org.deploy(
    { format: 1, slug: 'desk', inputs: { q: { type: 'string' } }, outputs },
    { format: 1, slug: 'front', steps, outputs: { answer: '<<step.ask.answer>>' } },
  )
  const { user } = await openStudio(org.admin, '/agents/desk?step=%24entry')
  await screen.findByRole('button', { name: /^Used by/ })
  const name = await screen.findByRole('textbox', { name: 'Name of input 1' })
  await user.clear(name)
  await user.type(name, 'question{Enter}')

  await screen.findByRole('button', { name: 'Rename and deploy 2 agents' })
  await user.keyboard('{Control>}{Enter}{/Control}')
  await screen.findByText('Renamed q to question, and deployed 2 agents.')
  expect((await org.ok('GET', '/agents/front')).draft.steps[0].input).toEqual({ question: 'Hi' })
  expect((await org.ok('POST', '/agents/front:execute', { input: {} })).output).toEqual({ answer: 'Hi' })
})
