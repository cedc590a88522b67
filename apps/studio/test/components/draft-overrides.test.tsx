import { act, screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

const child = (v) => ({ format: 1, slug: 'child', outputs: { v } })
const flow = (step) => ({ format: 1, slug: 'flow', steps: [{ name: 'c', ...step }], outputs: { v: '<<step.c.v>>' } })
const calling = flow({ kind: 'subagent', agent: 'child' })
const plain = flow({ kind: 'transform', value: { v: 'own' } })

async function openFlow(org) {
  const { user, refresh } = await openStudio(org.admin, '/agents/flow')
  await screen.findByRole('button', { name: 'Run test' })
  const editor = await import('../../src/editor/draft/index.ts')
  const { useTestRun, showTestRun } = await import('../../src/editor/test-run/store.ts')
  async function runTest() {
    act(() => showTestRun(null))
    await user.keyboard('{Control>}{Enter}{/Control}')
    await waitFor(() => expect(useTestRun.getState().output).not.toBeNull())
    return useTestRun.getState().output.v
  }
  return { user, editor, refresh, runTest }
}

test('an extracted agent can be tested in a new tab, and is not missed once it is inlined and deleted', async () => {
  const org = await newOrg()
  await org.deploy(plain)
  const first = await openFlow(org)
  async function refactor({ user, editor }, keys, action) {
    act(() => editor.selectNodes([editor.getDocument().steps[0].name]))
    await user.keyboard(keys)
    await user.click(within(await screen.findByRole('dialog')).getByRole('button', { name: action }))
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
    await editor.flush()
  }
  await refactor(first, '{Control>}g{/Control}', 'Extract')

  sessionStorage.removeItem('skein.stand-ins')
  const second = await openFlow(org)
  expect(second.editor.getChecked().problems).toEqual([])
  expect(await second.runTest()).toBe('own')

  await refactor(second, '{Control>}{Shift>}g{/Shift}{/Control}', 'Inline')
  await org.ok('DELETE', '/agents/c')
  expect(await second.runTest()).toBe('own')
})

test('a chosen draft counts only while it is called, and is forgotten with its agent', async () => {
  const org = await newOrg()
  await org.deploy(child('deployed'))
  await org.ok('POST', '/agents:import', { agents: [calling, child('draft')] })
  const { editor, refresh, runTest } = await openFlow(org)
  act(() => editor.setDraftOverrides(['child']))
  expect(await runTest()).toBe('draft')

  act(() => editor.edit(() => plain))
  await editor.flush()
  await org.ok('DELETE', '/agents/child')
  expect(await runTest()).toBe('own')

  await act(refresh)
  await waitFor(() => expect(editor.getCatalog().agents).toHaveLength(1))
  await org.deploy(child('another'))
  await org.ok('POST', '/agents:import', { agents: [child('its draft')] })
  await act(refresh)
  await waitFor(() => expect(editor.getCatalog().agents).toHaveLength(2))
  act(() => editor.edit(() => calling))
  expect(await runTest()).toBe('another')
})
