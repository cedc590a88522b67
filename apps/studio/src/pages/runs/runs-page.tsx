import { useParams } from '@tanstack/react-router'
import * as z from 'zod'
import { param, useUrlState } from '../../shared/trace/url-state.ts'
import { Page, PageBody, Tabs } from '../../ui/index.ts'
import { Charts } from './charts.tsx'
import { RunList } from './run-list.tsx'

export function RunsPage() {
  return (
    <Page title="Runs" description="Every call and test of every agent">
      <RunList />
    </Page>
  )
}

const viewSchema = z.object({ view: param(z.enum(['list', 'charts'])) })
const VIEWS = [
  { value: 'list', label: 'List' },
  { value: 'charts', label: 'Charts' },
] as const

export function AgentRunsPage() {
  const { slug } = useParams({ from: '/agents/$slug' })
  const [{ view = 'list' }, change] = useUrlState(viewSchema)
  return (
    <Tabs
      label="Runs"
      tabs={VIEWS}
      value={view}
      onChange={(view) => change({ view })}
      className="flex-1 *:first:bg-panel"
    >
      <PageBody>{view === 'list' ? <RunList agent={slug} /> : <Charts agent={slug} />}</PageBody>
    </Tabs>
  )
}
