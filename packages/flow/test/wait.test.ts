import { expect, test } from 'vitest'
import { fillPort } from '../src/edit/fill-port.ts'
import { moveArm } from '../src/edit/index.ts'
import { armsOf, KINDS } from '../src/index.ts'
import { agent, check, codesOf, string, transform } from './support.ts'

const wait = (settings) => ({ name: 'paid', kind: 'wait', ...settings })
const withSteps = (steps, outputs = {}) => agent('a', { inputs: { text: string }, steps, outputs })
const output = { amount: { type: 'number' } }

test.each([
  [{}, 'forMs', /needs a time or an event/],
  [{ forMs: 1, until: '2027-01-01' }, 'until', /not both/],
  [{ until: '' }, 'until', /^Enter a time/],
  [{ forMs: 1, output }, 'output', /Only a wait for an event/],
  [{ forMs: -1 }, 'forMs', /0 or more/],
  [{ forMs: '<<input.text>>' }, 'forMs', /number/],
  [{ until: '2027-01-01 09:00' }, 'until', /ISO 8601/],
  [{ event: '' }, 'event', /cannot be empty/],
  [{ event: 'paid', forEach: { in: [1] } }, undefined, /cannot loop/],
])('a wait with %j is refused', (settings, field, message) => {
  const { problems } = check(withSteps([wait(settings)]))
  expect(problems).toMatchObject([
    { severity: 'error', message: expect.stringMatching(message), ...(field && { field }) },
  ])
})

test('a wait shows the arms that it can take, and a step on another never runs', () => {
  const waits = [{ forMs: 1 }, { event: 'e' }, { event: 'e', until: '<<input.text>>' }].map(wait)
  expect(waits.map(armsOf)).toEqual([['elapsed'], ['received'], ['received', 'elapsed']])
  const onReceived = transform('next', {}, { when: 'paid.received' })
  expect(waits.map((step) => codesOf(withSteps([step, onReceived])))).toEqual([['never-runs'], [], []])
})

test('its data has the declared type, and may be skipped only if time can run out', () => {
  const reading = (settings, amount) => codesOf(withSteps([wait({ event: 'e', output, ...settings })], { amount }))
  expect({
    forEver: reading({}, '<<step.paid.data.amount>>'),
    timed: reading({ forMs: 1 }, '<<step.paid.data.amount>>'),
    withAlternative: reading({ forMs: 1 }, '<<step.paid.data.amount ?? 0>>'),
    misspelt: reading({}, '<<step.paid.data.amuont>>'),
  }).toEqual({ forEver: [], timed: ['maybe-skipped'], withAlternative: [], misspelt: ['unknown-field'] })
})

test('a timeout on a wait is warned of', () => {
  const { problems } = check(withSteps([wait({ event: 'e', timeoutMs: 300 })]))
  expect(problems).toMatchObject([{ severity: 'warning', field: 'timeoutMs' }])
})

test("a wire adds to an event's key with no space", () => {
  const step = wait({ event: 'invoice-' })
  const [port] = KINDS.wait.inputs(step).ports
  const wired = fillPort(withSteps([step]), 'paid', port, { name: 'text', path: 'input.text', type: string })
  expect(wired.steps[0].event).toBe('invoice-<<input.text>>')
})

function afterMove(...gates) {
  const steps = gates.map((when, n) => transform(`next${n}`, {}, { when }))
  const { document, moved } = moveArm(withSteps(steps), 'paid', 'elapsed', 'received')
  return { gates: document.steps.map(({ when }) => when), moved }
}

test('moving an arm leaves other arms and steps alone', () => {
  expect(afterMove({ all: ['other.elapsed', 'paid.elapsed'] }, 'other.received')).toEqual({
    gates: [{ all: ['other.elapsed', 'paid.received'] }, 'other.received'],
    moved: ['next0'],
  })
})

test('an arm is not moved onto one that has steps of its own', () => {
  const gates = ['paid.received', 'paid.elapsed']
  expect(afterMove(...gates)).toEqual({ gates, moved: [] })
})
