import type { DeletedWith, NamedKey } from '@skein/server/router'
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query'
import { Link, useNavigate, useSearch } from '@tanstack/react-router'
import { ScrollText } from 'lucide-react'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { keyLabel } from '../../shared/keys/key-label.ts'
import { Badge, type Column, EmptyState, Page, QueryState, RelativeTime, Select, Table } from '../../ui/index.ts'
import { MoreButton } from '../../ui/more-button.tsx'
import { describeDeleted } from './deleted-with.ts'
import { inWords } from './labels.ts'

type Entry = RouterOutputs['team']['audit']['entries'][number]

const LABELS: Record<string, string> = {
  deletedWith: 'Took with it',
  keyPrefix: 'Begins with',
  keysRevoked: 'API keys revoked',
  keysNarrowed: 'API keys left with their other agents',
}

function textOf(name: string, value: Entry['details'][string]): string {
  if (name === 'deletedWith') return describeDeleted(value as DeletedWith)
  if (name === 'keysRevoked' || name === 'keysNarrowed') return (value as NamedKey[]).map(keyLabel).join(', ')
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return [value].flat().join(', ')
}

const subjectOf = ({ subject, details: { keyId } }: Entry) =>
  typeof keyId === 'string' ? keyLabel({ id: keyId, name: subject }) : subject

function Details({ details: { keyId: _id, ...details } }: Pick<Entry, 'details'>) {
  const told = Object.entries(details).filter(([, value]) => String(value ?? '') !== '')
  return (
    <div className="flex flex-wrap gap-x-3">
      {told.map(([name, value]) =>
        name === 'run' ? (
          <Link key={name} to="/runs/$runId" params={{ runId: String(value) }} className="link">
            Open the run
          </Link>
        ) : (
          <span key={name}>
            <span className="text-soft">{LABELS[name] ?? inWords(name)}</span> {textOf(name, value)}
          </span>
        ),
      )}
    </div>
  )
}

const COLUMNS: Column<Entry>[] = [
  { header: 'When', cell: ({ at }) => <RelativeTime at={at} />, className: 'whitespace-nowrap text-soft' },
  {
    header: 'Who',
    className: 'wrap-anywhere min-w-52',
    cell: ({ actor }) => (
      <>
        {actor.type === 'key' ? keyLabel(actor) : actor.name} {actor.type === 'key' && <Badge>API key</Badge>}
        {actor.type === 'link' && <Badge>by link</Badge>}
      </>
    ),
  },
  { header: 'What', cell: ({ action }) => inWords(action), className: 'whitespace-nowrap font-medium' },
  { header: 'Subject', cell: subjectOf, className: 'wrap-anywhere min-w-44' },
  { header: 'Details', cell: ({ details }) => <Details details={details} />, className: 'wrap-anywhere text-body' },
]

export function AuditPage() {
  const { area } = useSearch({ from: '/settings/audit' })
  const navigate = useNavigate({ from: '/settings/audit' })
  const { data: areas = [] } = useQuery(trpc.team.auditAreas.queryOptions())
  const log = useInfiniteQuery(
    trpc.team.audit.infiniteQueryOptions(
      { area },
      { getNextPageParam: ({ nextCursor }) => nextCursor, placeholderData: keepPreviousData },
    ),
  )
  const filter = (
    <Select
      aria-label="Show"
      className="w-44"
      value={area ?? ''}
      options={[{ value: '', label: 'Everything' }, ...areas.map((value) => ({ value, label: inWords(value) }))]}
      onChange={(chosen) => navigate({ search: { area: chosen || undefined }, replace: true })}
    />
  )
  return (
    <Page title="Audit log" description="Who deployed, decided or changed what" actions={filter}>
      <QueryState query={log}>
        {({ pages }) => {
          const rows = pages.flatMap(({ entries }) => entries)
          if (rows.length > 0) {
            return (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys can only scroll a page that holds the focus
              <div tabIndex={0}>
                <Table label="Audit log" rows={rows} rowKey={({ id }) => id} columns={COLUMNS} />
              </div>
            )
          }
          return (
            <EmptyState icon={ScrollText} title="Nothing is recorded yet">
              Deploys, decisions, and changes to secrets, variables, keys, models, connections and members will be
              listed here.
            </EmptyState>
          )
        }}
      </QueryState>
      <MoreButton query={log} />
    </Page>
  )
}
