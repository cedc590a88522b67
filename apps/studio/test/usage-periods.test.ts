import { afterEach, expect, test, vi } from 'vitest'
import { queryOf } from '../src/pages/runs/filters.ts'
import { bucketsOf, runsSearchOf, USAGE_PERIODS } from '../src/pages/usage/periods.ts'

afterEach(() => vi.unstubAllEnvs())

const iso = (at) => new Date(at).toISOString()

test('last month is its own days on the local clock, though the clocks changed in it', () => {
  vi.stubEnv('TZ', 'Europe/Berlin')
  const { range, buckets } = bucketsOf('last-month', new Date('2027-04-30T21:30:00Z'))
  expect([iso(range.from), iso(range.to)]).toEqual(['2027-02-28T23:00:00.000Z', '2027-03-31T22:00:00.000Z'])
  expect(buckets.map(({ from, to }) => (to - from) / 3_600_000)).toEqual(Array(31).fill(24).with(27, 23))
})

test('hours are those of UTC, also where they begin at half past', () => {
  vi.stubEnv('TZ', 'Asia/Kolkata')
  const last = bucketsOf('24h', new Date('2027-01-02T08:49:00Z')).buckets.at(-1)
  expect(runsSearchOf(last)).toMatchObject({ from: '2027-01-02T13:30', to: '2027-01-02T14:29' })
})

test.each(Object.keys(USAGE_PERIODS))('%s has no gap, and leads to the runs of the same time', (name) => {
  vi.stubEnv('TZ', 'Asia/Kolkata')
  const now = new Date('2027-01-01T00:10:00Z')
  const { range, buckets } = bucketsOf(name, now)
  expect(buckets.map(({ from }) => from)).toEqual([range.from, ...buckets.slice(0, -1).map(({ to }) => to)])
  expect(buckets.at(-1).to > now.getTime()).toBe(range.to === undefined)
  const [{ from, to }] = buckets
  expect(queryOf(runsSearchOf({ from, to }))).toMatchObject({ from: iso(from), to: iso(to - 1) })
})
