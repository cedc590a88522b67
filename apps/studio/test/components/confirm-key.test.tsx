import { render, screen, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { useState } from 'react'
import { expect, test, vi } from 'vitest'
import { Button, Checkbox, ConfirmDialog, Dialog, Input, Select, Switch, TooltipProvider } from '../../src/ui/index.ts'

const ROLES = ['viewer', 'admin'].map((value) => ({ value, label: value }))

function Form({ onConfirm }) {
  const [form, setForm] = useState({ role: 'viewer', notify: true, active: true })
  return (
    <ConfirmDialog title="Invite" confirmLabel="Send" onClose={() => {}} onConfirm={() => onConfirm(form)}>
      <Input aria-label="Email" />
      <Select aria-label="Role" options={ROLES} value={form.role} onChange={(role) => setForm({ ...form, role })} />
      <Checkbox label="Notify" checked={form.notify} onChange={(notify) => setForm({ ...form, notify })} />
      <Switch label="Active" checked={form.active} onChange={(active) => setForm({ ...form, active })} />
    </ConfirmDialog>
  )
}

function open(role, name) {
  const onConfirm = vi.fn()
  render(<Form onConfirm={onConfirm} />, { wrapper: TooltipProvider })
  screen.getByRole(role, { name }).focus()
  return { onConfirm, user: userEvent.setup() }
}

test.each([
  ['textbox', 'Email'],
  ['combobox', 'Role'],
  ['checkbox', 'Notify'],
  ['switch', 'Active'],
  ['button', 'Close'],
  ['dialog', 'Invite'],
])('Ctrl+Enter on the %s %s confirms once, and changes nothing', async (role, name) => {
  const { user, onConfirm } = open(role, name)
  await user.keyboard('{Control>}{Enter}{/Control}')
  expect(onConfirm.mock.calls).toEqual([[{ role: 'viewer', notify: true, active: true }]])
  expect(screen.queryByRole('listbox')).toBeNull()
})

test('Enter still opens a list, and Ctrl+Enter there confirms with the option under the cursor', async () => {
  const { user, onConfirm } = open('combobox', 'Role')
  await user.keyboard('{Enter}{ArrowDown}')
  await waitFor(() => expect(screen.getByRole('option', { name: 'admin' })).toHaveFocus())
  await user.keyboard('{Control>}{Enter}{/Control}')
  await waitFor(() => expect(onConfirm.mock.calls).toMatchObject([[{ role: 'admin' }]]))
})

test('in a dialog with a choice of actions, Ctrl+Enter takes the primary one, and not the one in focus', async () => {
  const pressed = []
  const footer = ['secondary', 'primary'].map((variant) => (
    <Button key={variant} variant={variant} onClick={() => pressed.push(variant)}>
      {variant}
    </Button>
  ))
  render(<Dialog title="Rename" footer={footer} />, { wrapper: TooltipProvider })
  screen.getByRole('button', { name: 'secondary' }).focus()
  await userEvent.keyboard('{Control>}{Enter}{/Control}')
  expect(pressed).toEqual(['primary'])
})
