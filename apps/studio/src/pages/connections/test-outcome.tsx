import { LoaderCircle } from 'lucide-react'
import { Badge, messageOf, Notice, RelativeTime } from '../../ui/index.ts'
import type { Connection } from './connection.ts'

/** `isEarlier`: it was stored before the page opened, and says nothing of the present. */
type Ended = NonNullable<Connection['lastTest']> & { isEarlier?: boolean }

export type Test = { last?: Ended | null; isRunning: boolean; run(): unknown }

type Query = {
  data?: { isVerified: boolean; message: string }
  dataUpdatedAt: number
  error: unknown
  errorUpdatedAt: number
  isFetching: boolean
  refetch(): unknown
}

function endOf({ data, dataUpdatedAt, error, errorUpdatedAt }: Query): Ended | undefined {
  const testedAt = new Date(error ? errorUpdatedAt : dataUpdatedAt).toISOString()
  if (error) return { outcome: 'failed', message: messageOf(error), testedAt }
  return data && { outcome: data.isVerified ? 'verified' : 'unverified', message: data.message, testedAt }
}

/** What this page has found out, or else what the server has kept. */
export const testOf = (query: Query, stored?: Connection['lastTest']): Test => ({
  last: endOf(query) ?? (stored && { ...stored, isEarlier: true }),
  isRunning: query.isFetching,
  run: query.refetch,
})

const LABELS = { verified: 'Verified', unverified: 'Not verified', failed: 'Failed' }

function toneOf({ last, isRunning }: Test) {
  if (isRunning) return 'neutral'
  if (last?.outcome === 'failed') return 'bad'
  return last?.outcome === 'verified' && !last.isEarlier ? 'ok' : 'neutral'
}

export function TestMark(test: Test) {
  const { last, isRunning } = test
  return (
    <Badge role="status" tone={toneOf(test)}>
      {isRunning ? (
        <>
          <LoaderCircle className="animate-spin" />
          Testing…
        </>
      ) : last ? (
        <span>
          {LABELS[last.outcome]} <RelativeTime at={last.testedAt} className="font-normal" />
        </span>
      ) : (
        'Not tested'
      )}
    </Badge>
  )
}

/** The last message stays while the next test runs, so that the cards below do not move. */
export function TestMessage(test: Test) {
  if (!test.last?.message) return null
  return (
    <Notice tone={toneOf(test)} className="mx-4 mb-3">
      {test.last.message}
    </Notice>
  )
}
