import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { ChartColumn } from 'lucide-react'
import * as z from 'zod'
import { client, trpc } from '../../api/trpc.ts'
import { AgentChoice, Choice } from '../../shared/agents/filter-choices.tsx'
import { param, useUrlState } from '../../shared/trace/url-state.ts'
import { useNow } from '../../shared/trace/use-trace.ts'
import { EmptyState, MINUTE, Notice, Page, plural, QueryState, Select } from '../../ui/index.ts'
import { BudgetCard } from './budget-card.tsx'
import { GROUPINGS, MEASURES, measuresOf, type Report } from './measures.ts'
import { bucketsOf, type PeriodName, runsSearchOf, USAGE_PERIODS } from './periods.ts'
import { UsageChart } from './usage-chart.tsx'
import { UsageTable } from './usage-table.tsx'

const PERIOD_NAMES = Object.keys(USAGE_PERIODS) as PeriodName[]

const searchSchema = z.object({
  by: param(z.enum(GROUPINGS)),
  period: param(z.enum(PERIOD_NAMES)),
  show: param(z.enum(MEASURES)),
  agent: param(z.coerce.string()),
  test: param(z.boolean()),
})

const PERIOD_OPTIONS = PERIOD_NAMES.map((value) => ({ value, label: USAGE_PERIODS[value].label }))
const GROUPING_OPTIONS = GROUPINGS.map((value) => ({
  value,
  label: value === 'key' ? 'By key, trigger or person' : `By ${value}`,
}))
const KIND_OPTIONS = [
  { value: 'production', label: 'Production only' },
  { value: 'tests', label: 'Tests and evaluations only' },
]

export function UsagePage() {
  const [{ by = 'agent', period = '7d', show = 'cost', agent, test }, change] = useUrlState(searchSchema)
  const { range, buckets } = bucketsOf(period, new Date(useNow(true, MINUTE)))
  const asked = { by, starts: buckets.map(({ from }) => from), to: range.to, agent, test }
  const query = useQuery({
    queryKey: [...trpc.usage.overTime.pathKey(), asked],
    // What was asked stays with the answer, so that the last figures are never shown under the next one's names.
    queryFn: async () => ({ report: await client.usage.overTime.query(asked), by, range, buckets, agent, test }),
    placeholderData: keepPreviousData,
    refetchInterval: 30_000,
  })
  return (
    <Page title="Usage" description="Each model call counts once, under the agent and step that made it">
      <BudgetCard />
      <div className="flex flex-wrap items-center gap-2">
        <Select
          aria-label="Group"
          className="w-auto"
          value={by}
          options={GROUPING_OPTIONS}
          onChange={(by) => change({ by })}
        />
        <Select
          aria-label="Period"
          className="w-auto"
          value={period}
          options={PERIOD_OPTIONS}
          onChange={(period) => change({ period })}
        />
        <AgentChoice value={agent} onChange={(agent) => change({ agent })} />
        <Choice
          label="Kind of run"
          any="Production and tests"
          options={KIND_OPTIONS}
          value={test === undefined ? undefined : test ? 'tests' : 'production'}
          onChange={(kind) => change({ test: kind === undefined ? undefined : kind === 'tests' })}
        />
      </div>
      <QueryState query={query}>
        {({ report, by, range, buckets, agent, test }) => (
          <div aria-busy={query.isPlaceholderData} className="flex flex-col gap-4 aria-busy:opacity-60">
            <Gaps report={report} />
            {report.rows.length === 0 ? (
              <EmptyState icon={ChartColumn} title="Nothing was used in this period">
                Model calls and runs appear here as they end.
              </EmptyState>
            ) : (
              <>
                <UsageChart
                  {...{ report, buckets }}
                  measures={measuresOf(by)}
                  shown={show}
                  onShow={(show) => change({ show })}
                  runsSearch={{ agent, test, nested: by === 'agent' || undefined }}
                />
                <UsageTable {...{ report, by }} sortedBy={show} runsSearch={{ agent, test, ...runsSearchOf(range) }} />
                {by === 'agent' && (
                  <p className="text-soft">An agent's runs include those that another agent called.</p>
                )}
              </>
            )}
          </div>
        )}
      </QueryState>
    </Page>
  )
}

/** Why the figures may be too low. */
function Gaps({ report: { counting, total } }: { report: Report }) {
  return (
    <>
      {counting && (
        <Notice tone="warn">
          Runs from before the upgrade are still being counted, the newest first. The figures are too low until then.
        </Notice>
      )}
      {total.unpriced > 0 && (
        <Notice tone="warn">
          The cost of {plural(total.unpriced, 'model call')} is not known, and is left out. Either the model has no
          price under{' '}
          <Link to="/settings/models" className="link">
            Models
          </Link>
          , or no tokens were reported, as when a call is cancelled or breaks off.
        </Notice>
      )}
    </>
  )
}
