import { act, fireEvent, screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const transform = (name, value, more = {}) => ({ name, kind: 'transform', value, ...more })
const branch = (name, left) => ({ name, kind: 'branch', arms: [{ name: 'yes', if: { left, op: 'notEmpty' } }] })

// before ─▶ each( big?, inner( deep ) ) ─▶ later      other( hidden )
const shop = {
  format: 1,
  slug: 'shop',
  inputs: { amounts: { type: 'array', items: { type: 'number' }, default: [3, 30, 5] } },
  steps: [
    branch('before', '<<input.amounts>>'),
    {
      name: 'each',
      kind: 'group',
      forEach: { in: '<<input.amounts>>' },
      steps: [
        transform('big', { amount: '<<item>>' }, { if: { left: '<<item>>', op: 'gt', right: 10 } }),
        { name: 'inner', kind: 'group', steps: [transform('deep', { at: '<<index>>' })] },
      ],
      outputs: { amount: '<<step.big.amount ?? 0>>' },
    },
    branch('later', '<<step.each.items>>'),
    { name: 'other', kind: 'group', steps: [branch('hidden', '<<input.amounts>>')] },
  ],
  outputs: { all: '<<step.each.items>>' },
}

async function openShop() {
  const org = await newOrg()
  await org.deploy(shop)
  const studio = await openStudio(org.admin, '/agents/shop')
  await screen.findByRole('button', { name: 'Run test' })
  const editor = await import('../../src/editor/draft/index.ts')
  const { findStep } = await import('@skein/flow/edit')
  return {
    ...studio,
    admin: org.admin,
    editor,
    select: (node) => act(() => editor.selectNodes([node])),
    step: (name) => findStep(editor.getDocument(), name),
    inspector: within(screen.getByRole('complementary', { name: 'Inspector' })),
  }
}

test('the inspector leads into a group and out, offers what a step there can name, and edits its condition', async () => {
  const { user, editor, select, step, inspector } = await openShop()
  select('each')
  expect(await inspector.findByRole('combobox', { name: 'Run this group' })).toBeVisible()
  await user.click(inspector.getByRole('button', { name: /^inner/ }))
  await user.click(await inspector.findByRole('button', { name: /^deep/ }))

  const offered = async (setting) => {
    await user.click(await inspector.findByRole('button', { name: setting }))
    const names = (await screen.findAllByRole('menuitemcheckbox')).map((option) => option.textContent)
    await user.keyboard('{Escape}')
    return names
  }
  expect(await offered(/^Runs when/)).toEqual(['before: yes', 'before: otherwise'])
  await user.click(inspector.getByRole('button', { name: 'After' }))
  expect(await offered(/^Also wait for/)).toEqual(['before', 'big', 'other'])

  await user.click(inspector.getByRole('button', { name: 'Only if…' }))
  expect(step('deep').if).toEqual({ left: '', op: 'eq', right: '' })
  act(() => editor.editStep('deep', (deep) => ({ ...deep, if: { left: '<<step.hidden.arm>>', op: 'notEmpty' } })))
  expect(await within(inspector.getByRole('group', { name: 'Only if' })).findByText(/other/)).toBeVisible()
  await user.click(inspector.getByRole('button', { name: 'Remove “Only if”' }))
  expect(step('deep').if).toBeUndefined()

  await user.click(inspector.getByRole('button', { name: 'each' }))
  expect(editor.getSelectedNodes()).toEqual(['each'])
})

test('a frame shows the member that is picked, which the address keeps, and its nodes lead to its spans', async () => {
  const { user, router, select, admin } = await openShop()
  const lastRun = async () => (await import('../../src/editor/test-run/store.ts')).useTestRun.getState()
  const shows = (expected) => waitFor(async () => expect(await lastRun()).toMatchObject(expected))
  await user.keyboard('{Control>}{Enter}{/Control}')
  await shows({ status: 'succeeded', steps: { each: { member: 0 }, big: { status: 'skipped' } } })

  select('big')
  await waitFor(async () => expect(router.state.location.search.span).toBe((await lastRun()).steps.big.span))
  fireEvent.click(await screen.findByLabelText('Next member'))
  const second = { steps: { each: { member: 1 } }, results: { deep: { at: 1 } }, members: { each: { item: 30 } } }
  await shows(second)
  expect(await screen.findByText('item is above 10 (item was 30)')).toBeVisible()

  await openStudio(admin, router.state.location.href)
  await shows(second)
})
