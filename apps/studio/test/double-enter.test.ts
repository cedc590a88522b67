// @vitest-environment jsdom
import { expect, test } from 'vitest'
import { guardDoubleEnter } from '../src/ui/double-enter.ts'

document.body.innerHTML = '<form><input><textarea></textarea><button type="button"></button></form>'
const key = (tag, timeStamp, more = {}) => ({ key: 'Enter', target: document.querySelector(tag), timeStamp, ...more })
const ctrlKey = true

/** The times of the presses that reach the page. A script cannot dispatch a trusted event, so the listener is called. */
function passed(events) {
  const listeners = {}
  guardDoubleEnter({ addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }) } as never)
  return events
    .filter(({ type = 'keydown', ...event }) => {
      let isDropped = false
      listeners[type]({
        ...event,
        isTrusted: true,
        preventDefault() {},
        stopImmediatePropagation: () => (isDropped = true),
      })
      return event.key === 'Enter' && !isDropped
    })
    .map(({ timeStamp }) => timeStamp)
}

test.each([
  ['Enter twice in a field', [key('input', 0), key('input', 200), key('input', 900)], [0, 900]],
  [
    'Ctrl+Enter twice, wherever the focus has gone',
    [key('textarea', 0, { ctrlKey }), key('body', 100, { key: 'Control' }), key('body', 200, { ctrlKey })],
    [0],
  ],
  ['a held Ctrl+Enter', [key('textarea', 0, { ctrlKey }), key('textarea', 700, { ctrlKey, repeat: true })], [0]],
])('%s submits once', (_name, events, expected) => {
  expect(passed(events)).toEqual(expected)
})

test.each([
  ['two new lines', [key('textarea', 0), key('textarea', 100, { repeat: true })]],
  ['a new line and then Ctrl+Enter', [key('textarea', 0), key('textarea', 100, { ctrlKey })]],
  ['a button and then the field that it opened', [key('button', 0), key('input', 100)]],
  ['a suggestion and then its form', [key('input', 0, { defaultPrevented: true }), key('input', 100)]],
  ['two presses with an edit between', [key('input', 0), { type: 'input' }, key('input', 100)]],
])('%s both count', (_name, events) => {
  expect(passed(events)).toEqual([0, 100])
})
