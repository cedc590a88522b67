import { useQuery } from '@tanstack/react-query'
import { useNavigate, useParams, useSearch } from '@tanstack/react-router'
import { useState } from 'react'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { Button, Notice, PageBody, plural, QueryState, Select } from '../../ui/index.ts'
import { Notes } from './notes.tsx'
import { Sessions } from './sessions.tsx'
import { State } from './state.tsx'

const ROUTE = '/agents/$slug/memory'
const OWNERS = [
  { value: 'live', label: 'Deployed revisions' },
  { value: 'test', label: 'Test runs of the draft' },
] as const

type Totals = RouterOutputs['memory']['totals']

/** Empty if nothing is kept. */
const describeKept = ({ notes, state, conversations }: Totals['live']) =>
  new Intl.ListFormat('en').format([
    ...(conversations > 0 ? [plural(conversations, 'conversation')] : []),
    ...(notes > 0 ? [plural(notes, 'note')] : []),
    ...(state > 0 ? [`${plural(state, 'key')} of state`] : []),
  ])

export function MemoryPage() {
  const { slug: agent } = useParams({ from: ROUTE })
  // Not cached, since the totals of an earlier visit would choose the side to open.
  const query = useQuery(trpc.memory.totals.queryOptions({ agent }, { gcTime: 0 }))
  return <QueryState query={query}>{(totals) => <Memory key={agent} agent={agent} totals={totals} />}</QueryState>
}

function Memory({ agent, totals }: { agent: string; totals: Totals }) {
  // Decided once, so that deleting the last of one side does not bring the other under the pointer.
  const [onlyTestsKeep] = useState(!describeKept(totals.live) && Boolean(describeKept(totals.test)))
  const test = useSearch({ from: ROUTE }).test ?? onlyTestsKeep
  const navigate = useNavigate({ from: ROUTE })
  const show = (ofTests: boolean) => navigate({ search: { test: ofTests }, replace: true })
  const elsewhere = describeKept(test ? totals.live : totals.test)
  const showOther = (
    <Button size="sm" onClick={() => show(!test)}>
      Show
    </Button>
  )
  return (
    <PageBody>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Select
          aria-label="Whose memory"
          className="w-52 shrink-0"
          options={OWNERS}
          value={test ? 'test' : 'live'}
          onChange={(owner) => show(owner === 'test')}
        />
        <p className="text-soft">Test runs keep their own memory, and never read or change what deployed ones keep.</p>
      </div>
      {elsewhere && (
        <Notice action={showOther}>
          {test ? 'Deployed revisions' : 'Test runs and test chats'} keep {elsewhere}.
        </Notice>
      )}
      <div key={String(test)} className="flex flex-col gap-4">
        <Notes agent={agent} test={test} />
        <State agent={agent} test={test} />
        <Sessions agent={agent} test={test} />
      </div>
    </PageBody>
  )
}
