import { useQuery } from '@tanstack/react-query'
import { ListFilter, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { trpc } from '../../api/trpc.ts'
import { ASSISTANT } from '../../shared/agents/built-in.ts'
import { AgentChoice, Choice, type NameProps } from '../../shared/agents/filter-choices.tsx'
import { RATINGS } from '../../shared/trace/feedback.tsx'
import { starterLabel, starterWord } from '../../shared/trace/starter.tsx'
import { Badge, Button, Checkbox, IconButton, Input, type SelectOption, useIsPhone } from '../../ui/index.ts'
import { DebouncedSearch } from './debounced-search.tsx'
import { type Filters, NO_FILTERS, PERIODS, STATUSES } from './filters.ts'

type RevisionProps = { agent: string; value: Filters['revision']; onChange(value: Filters['revision']): void }

export function RevisionChoice({ agent, ...props }: RevisionProps) {
  const revisions = useQuery(trpc.agents.revisions.queryOptions({ slug: agent })).data ?? []
  const options = revisions.map(({ revision }) => ({ value: revision, label: `r${revision}` }))
  return (
    <Choice<number | 'draft'>
      label="Revision"
      any="Any revision"
      options={[{ value: 'draft', label: 'Draft' }, ...options]}
      {...props}
    />
  )
}

function TriggerChoice({ agent, ...props }: NameProps & { agent: string }) {
  const triggers = useQuery(trpc.triggers.list.queryOptions({ slug: agent })).data ?? []
  if (triggers.length === 0 && props.value === undefined) return null
  const options = triggers.map(({ name, kind }) => ({ value: name, label: name, hint: kind }))
  return <Choice label="Trigger" any="Any trigger" options={options} {...props} />
}

function StarterChoice(props: NameProps) {
  const starters = useQuery(trpc.usage.starters.queryOptions()).data ?? []
  const options = starters.map((one) => ({ value: one.id, label: starterLabel(one), hint: starterWord(one) }))
  return <Choice label="Started by" any="Started by anyone" options={options} {...props} />
}

/** The filters that come with a link from the Usage page, and have no choice of their own. */
function LinkedFilters({ filters: { step, model, test }, onChange }: Pick<Props, 'filters' | 'onChange'>) {
  const labels = {
    step: step && `Step ${step} called a model`,
    model: model && `Called ${model}`,
    test: test !== undefined && (test ? 'Tests only' : 'Production only'),
  }
  return Object.entries(labels).map(
    ([name, label]) =>
      label && (
        <Button key={name} icon={X} aria-label={`Clear: ${label}`} onClick={() => onChange({ [name]: undefined })}>
          {label}
        </Button>
      ),
  )
}

const STATUS_OPTIONS = STATUSES.map((value) => ({
  value,
  label: value === 'warned' ? 'With warnings' : value.charAt(0).toUpperCase() + value.slice(1),
}))
const TIME_OPTIONS = [
  ...(['1h', '24h', '7d', '30d'] as const).map((value) => ({ value, label: PERIODS[value].label })),
  { value: 'between' as const, label: 'Between…' },
]
const SOURCE_OPTIONS: SelectOption<NonNullable<Filters['source']>>[] = [
  { value: 'api', label: 'API calls' },
  { value: 'trigger', label: 'Triggers' },
  { value: 'test', label: 'Test runs' },
  { value: 'openai', label: 'OpenAI clients' },
  { value: 'evaluation', label: 'Evaluations' },
  { value: 'assistant', label: 'The assistant' },
]
const FEEDBACK_OPTIONS = (['up', 'down'] as const).map((value) => ({ value, label: RATINGS[value].label }))

type Props = {
  filters: Filters
  onChange(changed: Filters): void
  /** The page is this agent's. */
  agent?: string
  /** Stands at the end of the bar. */
  children: ReactNode
}

export function FilterBar({ filters, onChange, agent, children }: Props) {
  // A phone has no room for the choices and the runs at once.
  const isPhone = useIsPhone()
  const [unfolded, setUnfolded] = useState(false)
  const chosen = Object.entries(filters).filter(([key, value]) => key !== 'text' && value !== undefined).length
  return (
    <search aria-label="Filter runs" className="flex flex-wrap items-center gap-2">
      <DebouncedSearch
        label="Input, output or run id"
        className="w-48 max-md:w-full"
        value={filters.text}
        onChange={(text) => onChange({ text })}
      />
      {isPhone && (
        <Button icon={ListFilter} aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          Filters {chosen > 0 && <Badge tone="accent">{chosen}</Badge>}
        </Button>
      )}
      {(unfolded || !isPhone) && (
        <div className="order-last grid w-full grid-cols-2 items-center gap-2 max-md:*:w-full max-md:*:max-w-none md:contents">
          <Choices filters={filters} onChange={onChange} agent={agent} />
        </div>
      )}
      {Object.values(filters).some((value) => value !== undefined) && (
        <IconButton icon={X} label="Clear the filters" onClick={() => onChange(NO_FILTERS)} />
      )}
      {children}
    </search>
  )
}

function Choices({ filters, onChange, agent: fixed }: Omit<Props, 'children'>) {
  const agent = fixed ?? filters.agent
  const hasRevisions = agent && agent !== ASSISTANT
  return (
    <>
      {!fixed && (
        <AgentChoice
          value={filters.agent}
          onChange={(agent) => onChange({ agent, revision: undefined, trigger: undefined })}
        />
      )}
      {hasRevisions && (
        <RevisionChoice agent={agent} value={filters.revision} onChange={(revision) => onChange({ revision })} />
      )}
      <Choice
        label="Status"
        any="Any status"
        options={STATUS_OPTIONS}
        value={filters.status}
        onChange={(status) => onChange({ status })}
      />
      <Choice
        label="Source"
        any="Any source"
        options={SOURCE_OPTIONS}
        value={filters.source}
        onChange={(source) => onChange({ source, trigger: undefined })}
      />
      {hasRevisions && (
        <TriggerChoice
          agent={agent}
          value={filters.trigger}
          onChange={(trigger) => onChange({ trigger, source: undefined })}
        />
      )}
      <StarterChoice value={filters.startedBy} onChange={(startedBy) => onChange({ startedBy })} />
      <Choice
        label="Feedback"
        any="Any feedback"
        options={FEEDBACK_OPTIONS}
        value={filters.feedback}
        onChange={(feedback) => onChange({ feedback })}
      />
      <Choice
        label="Time"
        any="Any time"
        options={TIME_OPTIONS}
        value={filters.time}
        onChange={(time) => onChange({ time, from: undefined, to: undefined })}
      />
      {filters.time === 'between' &&
        (['from', 'to'] as const).map((end) => (
          <Input
            key={end}
            type="datetime-local"
            aria-label={end === 'from' ? 'From' : 'To'}
            className="w-auto max-md:col-span-2"
            defaultValue={filters[end]}
            onChange={({ target }) => onChange({ [end]: target.value || undefined })}
          />
        ))}
      <DebouncedSearch
        label="Session"
        className="w-28"
        value={filters.session}
        onChange={(session) => onChange({ session })}
      />
      {!agent && (
        <Checkbox
          label="Nested runs"
          className="mx-1"
          checked={filters.nested === true}
          onChange={(on) => onChange({ nested: on || undefined })}
        />
      )}
      <LinkedFilters filters={filters} onChange={onChange} />
    </>
  )
}
