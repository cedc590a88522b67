// The keyboard's double click. By the second Enter a form may have been refused, and its button says "Save anyway".
// Or it has closed, and the key runs a second test.

import { CONTROL, DOUBLE_CLICK, drop } from './double-click.ts'

const MODIFIERS = ['Control', 'Meta']

/** A held key presses whatever takes the focus next. */
const PRESSED_BY_ENTER = `:is(${CONTROL}, input):not([data-repeatable])`
const SUBMITS_ITS_FORM = 'form input, form [type=submit]'

const isCtrlEnter = (event: KeyboardEvent) => event.ctrlKey || event.metaKey
const isOn = ({ target }: Event, selector: string) => target instanceof Element && target.matches(selector)

/** Enter on a menu and then on its item is two choices, however quick. */
function submitsAgain(first: KeyboardEvent, second: KeyboardEvent): boolean {
  if (!second.isTrusted || second.timeStamp - first.timeStamp >= DOUBLE_CLICK.ms) return false
  if (isCtrlEnter(first) || isCtrlEnter(second)) return isCtrlEnter(first) && isCtrlEnter(second)
  // A list of suggestions takes the first Enter for itself.
  return !first.defaultPrevented && first.target === second.target && isOn(second, SUBMITS_ITS_FORM)
}

/** Drops an Enter or Ctrl+Enter that is held down, or that submits again with nothing done in between. */
export function guardDoubleEnter(view: Window): void {
  let previous: KeyboardEvent | undefined

  function onKeyDown(event: KeyboardEvent): void {
    if (MODIFIERS.includes(event.key)) return
    const first = previous
    previous = event.key === 'Enter' && !event.isComposing ? event : undefined
    if (!previous) return
    const isHeld = event.repeat && (isCtrlEnter(event) || isOn(event, PRESSED_BY_ENTER))
    if (!isHeld && !(first && submitsAgain(first, event))) return
    previous = first
    drop(event)
  }

  view.addEventListener('keydown', onKeyDown, true)
  for (const type of ['pointerdown', 'input']) view.addEventListener(type, () => (previous = undefined), true)
}
