import { ArrowUp, Inbox } from 'lucide-react'
import { useRef } from 'react'
import * as z from 'zod'
import { param, useUrlState } from '../../shared/trace/url-state.ts'
import { Button, EmptyState, Page, PageBody, QueryState, Tabs } from '../../ui/index.ts'
import { MoreButton } from '../../ui/more-button.tsx'
import { ApprovalCard } from './approval-card.tsx'
import { useInbox } from './use-inbox.ts'

const searchSchema = z.object({ tab: param(z.enum(['pending', 'settled'])) })
const TABS = [
  { value: 'pending', label: 'Pending' },
  { value: 'settled', label: 'History' },
] as const

const EMPTY = {
  pending: {
    title: 'Nothing waits for you',
    children: 'When a run reaches an Approval step, it pauses and asks here.',
  },
  settled: { title: 'No decisions yet', children: 'Approvals that were decided, or expired, are kept here.' },
}

export function ApprovalsPage() {
  const [{ tab = 'pending' }, change] = useUrlState(searchSchema)
  const { query, cards, arrivals, hasMoreArrivals, departures, catchUp } = useInbox(tab)
  const top = useRef<HTMLDivElement>(null)

  function showLatest() {
    catchUp()
    top.current?.scrollIntoView()
  }

  // In the bar, where it takes no room from the cards.
  const actions = (
    <div role="status">
      {arrivals > 0 ? (
        <Button variant="primary" icon={ArrowUp} onClick={showLatest}>
          Show {hasMoreArrivals ? `${arrivals}+` : arrivals} new
        </Button>
      ) : (
        departures > 0 && <Button onClick={catchUp}>Clear {departures} settled</Button>
      )}
    </div>
  )
  return (
    <Page title="Approvals" description="Runs that wait for a person" fill>
      <Tabs
        label="Approvals"
        tabs={TABS}
        value={tab}
        onChange={(tab) => change({ tab })}
        actions={actions}
        className="flex-1 *:first:bg-panel"
      >
        <div ref={top} />
        <PageBody className="max-w-190 max-sm:p-3">
          <QueryState query={{ ...query, data: cards }} empty={<EmptyState icon={Inbox} {...EMPTY[tab]} />}>
            {(list) => list.map((card) => <ApprovalCard key={card.approval.id} {...card} />)}
          </QueryState>
          <MoreButton query={query} />
        </PageBody>
      </Tabs>
    </Page>
  )
}
