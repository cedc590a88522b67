import { expect, test } from 'vitest'
import {
  faultOfResolution,
  faultOfText,
  inheritedResolution,
  partsOf,
  resultOf,
} from '../src/shared/replay/resolutions.ts'

const reading = (...paths) => ({
  parts: ['status', 'headers', 'body'],
  reads: paths.map((path) => ({ path, optional: false })),
})
const typed = (call, texts, base?) => resultOf(call, { action: 'skip', texts }, base)

test('each part that is read has a field, and a list or the whole reply is typed whole', () => {
  const parts = partsOf(reading(['body', 'lines', 2, 'id'], []))
  expect(parts.map(({ label, needed }) => [label, needed])).toEqual([
    ['status', false],
    ['headers', false],
    ['body', false],
    ['body.lines', true],
  ])
})

test.each([
  ['ch_81', 'ch_81'],
  ['007', '007'],
  ['"42"', '42'],
  ['42', 42],
  ['1234567890123456789', 1234567890123456789n],
])('%s is given as it was meant', (text, id) => {
  const call = reading(['body', 'id'], ['headers', 'etag'], ['status'])
  const result = typed(call, { 'body.id': text, 'headers.etag': '42' })
  expect(result).toEqual({ body: { id }, headers: { etag: '42' } })
  expect(inheritedResolution({ ...call, resolution: { inherited: true, result } }).texts['body.id']).toBe(text)
})

test('nothing typed gives no result, and broken JSON is not taken for a text', () => {
  const call = reading(['body'])
  expect([typed(call, {}), faultOfText('{"id":', partsOf(call)[0])]).toEqual([undefined, 'This is not valid JSON'])
})

test('adding a part to an earlier result keeps the rest of it', () => {
  const result = typed(reading(['body', 'id']), { 'body.id': '7' }, { status: 201, body: { note: 'kept' } })
  expect(result).toEqual({ status: 201, body: { note: 'kept', id: 7 } })
})

test('a part that is read of every member must be given, itself or within the part that holds it', () => {
  const reads = [
    { path: ['body', 'id'], optional: false, ofAllMembers: true },
    { path: ['body'], optional: false, ofAllMembers: false },
  ]
  const fault = (action, texts) => faultOfResolution({ path: ['charge', '[0]'], reads }, { action, texts }, undefined)
  expect(fault('skip', {})).toBe('Give body.id for charge › [0]')
  expect(fault('skip', { body: '{' })).toBe('Mend the result that cannot be read')
  for (const texts of [{ 'body.id': '7' }, { body: '{"id":7}' }]) expect(fault('skip', texts)).toBeUndefined()
  expect(fault('resend', {})).toBeUndefined()
})
