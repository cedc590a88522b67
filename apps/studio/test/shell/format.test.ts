import { expect, test } from 'vitest'
import { formatCost, formatDuration, formatRelative } from '../../src/ui/format.ts'

test.each([
  [0.2, '<1 ms'],
  [412, '412 ms'],
  [999.7, '1.00 s'],
  [1420, '1.42 s'],
  [9999, '10.0 s'],
  [59_990, '1 min 0 s'],
  [3_599_900, '1 h 0 min'],
  [90_000_000, '1 d 1 h'],
])('%d ms reads as %s', (ms, text) => expect(formatDuration(ms)).toBe(text))

test.each([
  [0, false, '$0'],
  [0, true, 'no price'],
  [0.00001, false, '<$0.0001'],
  [0.00001, true, '>$0'],
  [0.0044, false, '$0.0044'],
  [1234.5, true, '≥$1,234.50'],
])('a cost of %d (partial: %s) reads as %s', (costUsd, partial, text) => {
  expect(formatCost({ costUsd, partial })).toBe(text)
})

test('a moment reads as its distance from now', () => {
  const now = Date.parse('2030-01-10T12:00:00Z')
  expect(formatRelative(now - 59_000, now)).toBe('just now')
  expect(formatRelative('2030-01-10T10:01:00Z', now)).toBe('1 hour ago')
  expect(formatRelative(now + 3 * 86_400_000, now)).toBe('in 3 days')
})

const [HOUR, DAY] = [3_600_000, 86_400_000]

test.each([
  [7 * DAY - 200, 'in 7 days'],
  [DAY - 200, 'in 1 day'],
  [30 * DAY - 200, 'in 30 days'],
  [30 * DAY + 200, 'in 30 days'],
  [90 * DAY - 200, 'in 3 months'],
  [365 * DAY - 200, 'in 12 months'],
  [HOUR - 200, 'in 1 hour'],
  [-47 * HOUR, '1 day ago'],
  [-59 * DAY, '59 days ago'],
  [-800 * DAY, '2 years ago'],
])('%d ms ahead reads as %s', (ahead, text) => expect(formatRelative(ahead, 0)).toBe(text))
