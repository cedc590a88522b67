import { formatPath, type Json } from '@skein/flow'
import { ValueView } from '../../shared/values/value-view.tsx'
import { Badge, RelativeTime, type Tone } from '../../ui/index.ts'
import { editsBetween } from './data-edits.ts'
import type { Approval } from './use-inbox.ts'

const OUTCOMES: Record<Approval['status'], [label: string, tone: Tone]> = {
  pending: ['Pending', 'warn'],
  approved: ['Approved', 'ok'],
  rejected: ['Rejected', 'bad'],
  expired: ['Expired', 'neutral'],
  withdrawn: ['Withdrawn', 'neutral'],
}

const Side = ({ value }: { value: Json | undefined }) =>
  value === undefined ? <span className="text-soft">nothing</span> : <ValueView value={value} />

/** It stands above the question, whose words may still quote a value that was then edited. */
export function Settlement({ approval }: { approval: Approval }) {
  const { status, decidedBy, decidedAt, comment, askedData, data } = approval
  const [label, tone] = OUTCOMES[status]
  const edits = askedData === undefined ? [] : editsBetween(askedData, data)
  return (
    <div className="flex flex-col gap-2">
      <p className="wrap-anywhere text-soft">
        <Badge tone={tone}>{edits.length > 0 ? `${label} with edits` : label}</Badge> {decidedBy && `by ${decidedBy} `}
        {status === 'withdrawn' && 'because its run no longer waits for it '}
        {decidedAt && <RelativeTime at={decidedAt} />}
        {comment && <q className="ml-2 text-ink">{comment}</q>}
      </p>
      {edits.length > 0 && (
        <ul aria-label="Edits" className="flex flex-col gap-1 rounded-md bg-muted px-3 py-2">
          {edits.map(({ path, asked, approved }) => (
            <li key={formatPath(path)} className="flex flex-wrap items-baseline gap-x-2">
              <code className="wrap-anywhere">{formatPath(path) || 'data'}</code>{' '}
              <span className="text-soft">changed from</span> <Side value={asked} />{' '}
              <span className="text-soft">to</span> <Side value={approved} />
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}

export function SettledData({ approval: { status, data } }: { approval: Approval }) {
  if (data === null) return null
  const title = status === 'approved' ? 'Approved data' : 'Data'
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-medium">{title}</legend>
      <ValueView value={data} />
    </fieldset>
  )
}
