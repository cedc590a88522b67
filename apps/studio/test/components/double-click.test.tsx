// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { useState } from 'react'
import { afterEach, expect, test, vi } from 'vitest'
import { Button, ConfirmDialog, TooltipProvider } from '../../src/ui/index.ts'

afterEach(cleanup)

const show = (ui) => render(<TooltipProvider>{ui}</TooltipProvider>)
const button = (name) => screen.getByRole('button', { name })

/** As a browser does it: the second click goes to whatever is under the pointer by then. */
function doubleClick(underPointer) {
  for (const detail of [1, 2]) {
    const target = underPointer()
    fireEvent(target, new MouseEvent('pointerdown', { bubbles: true }))
    for (const fire of [fireEvent.mouseDown, fireEvent.mouseUp, fireEvent.click]) fire(target, { detail })
  }
}

function Rows({ keyOf }) {
  const [rows, setRows] = useState(['a', 'b', 'c'])
  return rows.map((row, index) => (
    <Button key={keyOf(row, index)} onClick={() => setRows(rows.filter((each) => each !== row))}>
      Remove {row}
    </Button>
  ))
}

test.each([
  ['is another element', (row) => row],
  ['takes over the element', (_row, index) => index],
])('a double click removes one row when the next one %s', (_name, keyOf) => {
  show(<Rows keyOf={keyOf} />)
  doubleClick(() => screen.getAllByRole('button')[0])
  expect(screen.getAllByRole('button').map((each) => each.textContent)).toEqual(['Remove b', 'Remove c'])
})

test('two separate clicks remove two rows', async () => {
  show(<Rows keyOf={(row) => row} />)
  await userEvent.click(button('Remove a'))
  await userEvent.click(button('Remove b'))
  expect(screen.getAllByRole('button')).toHaveLength(1)
})

test('a held Enter presses once', async () => {
  show(<Rows keyOf={(_row, index) => index} />)
  button('Remove a').focus()
  await userEvent.keyboard('{Enter>3/}')
  expect(screen.getAllByRole('button')).toHaveLength(2)
})

test('a repeatable button counts every click, and plain content keeps its double click', async () => {
  const [zoom, open] = [vi.fn(), vi.fn()]
  show(
    <>
      <Button repeatable onClick={zoom}>
        Zoom in
      </Button>
      <p onDoubleClick={open}>canvas</p>
    </>,
  )
  await userEvent.tripleClick(button('Zoom in'))
  await userEvent.dblClick(screen.getByText('canvas'))
  expect({ zooms: zoom.mock.calls.length, opens: open.mock.calls.length }).toEqual({ zooms: 3, opens: 1 })
})

test('a button cannot be pressed again until its action has ended', async () => {
  let finish: (value?: unknown) => void = () => {}
  const save = vi.fn(() => new Promise((resolve) => (finish = resolve)))
  show(<Button onClick={save}>Save</Button>)
  await userEvent.click(button('Save'))
  await userEvent.click(button('Save'))
  expect(save).toHaveBeenCalledTimes(1)
  finish()
  await vi.waitFor(() => expect(button('Save').getAttribute('aria-disabled')).toBeNull())
  await userEvent.click(button('Save'))
  expect(save).toHaveBeenCalledTimes(2)
})

function Asking({ onConfirm }) {
  const [asking, setAsking] = useState(false)
  if (!asking) return <Button onClick={() => setAsking(true)}>Delete</Button>
  return <ConfirmDialog title="Sure?" confirmLabel="Delete" onConfirm={onConfirm} onClose={() => setAsking(false)} />
}

test('a double click does not confirm the dialog that it opened', () => {
  const remove = vi.fn()
  show(<Asking onConfirm={remove} />)
  doubleClick(() => button('Delete'))
  expect(screen.getByRole('dialog').textContent).toContain('Sure?')
  expect(remove).not.toHaveBeenCalled()
})
