import { act, fireEvent, screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const branch = (name) => ({
  name,
  kind: 'branch',
  arms: ['one', 'two'].map((arm) => ({ name: arm, if: { left: 'one', op: 'eq', right: arm } })),
})

async function openFlow() {
  const org = await newOrg()
  await org.deploy({
    format: 1,
    slug: 'flow',
    steps: [branch('ba'), branch('bb'), { name: 'reply', kind: 'transform', value: { text: 'Hi' }, when: 'ba.one' }],
    outputs: { text: '<<step.reply.text ?? "none">>' },
  })
  const { user } = await openStudio(org.admin, '/agents/flow')
  await screen.findByRole('button', { name: 'Run test' })
  const editor = await import('../../src/editor/draft/index.ts')
  return {
    user,
    editor,
    select: (node) => act(() => editor.selectNodes([node])),
    step: (name) => editor.getDocument().steps.find((step) => step.name === name),
    inspector: within(screen.getByRole('complementary', { name: 'Inspector' })),
  }
}

test('what a deleted step gated or fed is a problem, which the inspector mends', async () => {
  const { user, editor, select, step, inspector } = await openFlow()
  select('ba')
  await user.keyboard('{Delete}')
  expect(step('reply').when).toBe('ba.one')
  expect(screen.queryByText('No problems')).toBeNull()
  select('reply')
  await user.click(await inspector.findByRole('button', { name: 'Remove the condition' }))
  expect(step('reply').when).toBeUndefined()

  await user.keyboard('{Delete}')
  select('$exit')
  expect(await inspector.findByText(/There is no step reply/)).toBeVisible()
  await user.click(inspector.getByRole('button', { name: 'Remove the reference' }))
  expect(editor.getDocument().outputs).toEqual({ text: '' })
  expect(await inspector.findByText(/This is empty/)).toBeVisible()
})

test('ticking arms means either of one step, and both of two', async () => {
  const { user, select, step, inspector } = await openFlow()
  select('reply')
  for (const name of ['bb: one', 'ba: two']) {
    await user.click(await inspector.findByRole('button', { name: /^Runs when/ }))
    await user.click(await screen.findByRole('menuitemcheckbox', { name }))
  }
  expect(step('reply').when).toEqual({ all: [{ any: ['ba.one', 'ba.two'] }, 'bb.one'] })
  expect(inspector.getByText('(ba: one or ba: two) and bb: one')).toBeVisible()
})

test('keys edit the graph only while the focus is on the canvas, and the palette always does', async () => {
  const { user, editor, select, step } = await openFlow()
  await user.keyboard('{Control>}{Enter}{/Control}')
  const trace = await screen.findByRole('tree')
  select('reply')
  act(() => trace.focus())
  const before = editor.getDocument()
  await user.keyboard('{Backspace}{Delete}t{Control>}d{/Control}')
  const clipboardData = { setData() {}, getData: () => '{ name: pasted, kind: transform, value: {} }' }
  fireEvent.cut(trace, { clipboardData })
  fireEvent.paste(trace, { clipboardData })
  expect(editor.getDocument()).toBe(before)

  await user.keyboard('{Control>}k{/Control}')
  await user.click(await screen.findByRole('option', { name: /^Delete(?! agent)/ }))
  await waitFor(() => expect(step('reply')).toBeUndefined())
})
