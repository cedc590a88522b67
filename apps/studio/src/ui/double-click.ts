// The first click of a double click may remove a row, close a dialog or leave the page. The second then lands on
// something that nobody aimed at, so it is dropped here, before any component sees it.

export const CONTROL =
  'button, a[href], label, summary, select, input:is([type=checkbox], [type=radio], [type=file]), ' +
  '[role=button], [role^=menuitem], [role=option], [role=tab]'

/** Controls that are meant to be pressed quickly, or for which a second press only takes the first one back. */
const REPEATABLE =
  '[data-repeatable], [aria-expanded], [aria-pressed], [role=checkbox], [role=switch], label, summary, select, input'

/** The usual and the slowest settings of a desktop. A finger is less exact. */
export const DOUBLE_CLICK = { ms: 500, slowMs: 900, mousePx: 4, touchPx: 24 }

type Press = { target: Element; control: Element | null }

const pressOf = ({ target }: Event): Press | undefined =>
  target instanceof Element ? { target, control: target.closest(CONTROL) } : undefined

function isStray(first: Press, second: Press, type: string): boolean {
  if (first.control || second.control) return first.control !== second.control || !first.control?.matches(REPEATABLE)
  // Text, rows and the canvas keep their double click, unless what was clicked has gone.
  return type === 'click' && !first.target.isConnected
}

export function drop(event: Event): void {
  event.stopImmediatePropagation()
  // To cancel `pointerdown` would also cancel the `mousedown` that counts the clicks.
  if (event.type !== 'pointerdown') event.preventDefault()
}

/** Guards a whole window, so that no button, link or menu item has to ask for it. */
export function guardDoubleClicks(view: Window): void {
  let first: Press | undefined
  let latest: { event: PointerEvent; press: Press | undefined; isRepeat: boolean; isSlowRepeat: boolean } | undefined

  // Menus open and dialogs close on `pointerdown`, which has no click count. Nor has a tap, in some browsers.
  function followsLatest(event: PointerEvent, withinMs: number): boolean {
    if (!latest || !event.isTrusted) return false
    const { timeStamp, clientX, clientY } = latest.event
    const reach = event.pointerType === 'touch' ? DOUBLE_CLICK.touchPx : DOUBLE_CLICK.mousePx
    const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY)
    return event.timeStamp - timeStamp < withinMs && distance <= reach
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return
    const press = pressOf(event)
    const isRepeat = followsLatest(event, DOUBLE_CLICK.ms)
    // The browser counts a slow double click as two clicks, so it is only dropped where a control has been replaced.
    const isReplaced = Boolean(press?.control) && latest?.press?.control?.isConnected === false
    const isSlowRepeat = isReplaced && followsLatest(event, DOUBLE_CLICK.slowMs)
    // A third click is judged against the first, not against a second that was dropped.
    if (!latest?.isRepeat) first = latest?.press
    latest = { event, press, isRepeat, isSlowRepeat }
    if (isSlowRepeat || (isRepeat && first && press && first.control !== press.control)) drop(event)
  }

  function onMouse(event: MouseEvent): void {
    // A click without a count comes from the keyboard or from a label.
    if (event.button !== 0 || event.detail === 0 || !latest) return
    if (latest.event.pointerType !== 'touch') latest.isRepeat = event.detail > 1
    const { press, isRepeat, isSlowRepeat } = latest
    if (isSlowRepeat || (isRepeat && first && press && isStray(first, press, event.type))) drop(event)
  }

  view.addEventListener('pointerdown', onPointerDown, true)
  for (const type of ['mousedown', 'click', 'dblclick'] as const) view.addEventListener(type, onMouse, true)
}
