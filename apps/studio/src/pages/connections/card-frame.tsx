import { LoaderCircle, Pencil, Trash2 } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import type { RouterOutputs } from '../../api/trpc.ts'
import { AgentLinks } from '../../shared/links/agent-link.tsx'
import { Badge, Button, IconButton, messageOf, Notice, Section } from '../../ui/index.ts'
import type { Listed } from './connection.ts'
import { factsOf, KINDS, KindTile } from './kinds/index.tsx'

export type CardProps = { isJustSaved: boolean; onEdit(): void; onDelete(): void }

type Test = { data?: RouterOutputs['connections']['test']; error: unknown; isFetching: boolean; refetch(): unknown }

type Props = CardProps & {
  listed: Listed
  /** Why it can be neither edited nor deleted. */
  whyFixed?: string | false
  test: Test
  connect?: ReactNode
  /** Its own, or those that live agents have through it. */
  problems?: ReactNode
  operations?: { title: string; list: ReactNode } | false
}

export function CardFrame({
  listed,
  whyFixed,
  test,
  connect,
  problems,
  operations,
  isJustSaved,
  onEdit,
  onDelete,
}: Props) {
  const { name, kind, usedBy } = listed
  const card = useRef<HTMLElement>(null)
  useEffect(() => {
    if (isJustSaved) card.current?.scrollIntoView({ block: 'nearest' })
  }, [isJustSaved])

  return (
    <section ref={card} aria-label={name} className="card scroll-my-20">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2.5 pr-3 pl-4">
        <KindTile kind={kind} />
        <div className="min-w-0 flex-1 basis-48">
          <h3 className="wrap-anywhere font-medium">{name}</h3>
          <p className="wrap-anywhere text-sm text-soft">
            {[KINDS[kind].label, ...factsOf(listed)].filter(Boolean).join(' · ')}
          </p>
        </div>
        <UsedBy agents={usedBy} />
        <div className="ml-auto flex items-center justify-end gap-2 md:w-80">
          <TestMark {...test} />
          {connect}
          <Button size="sm" aria-label={`Test ${name}`} repeatable onClick={() => test.refetch()}>
            Test
          </Button>
          <IconButton size="sm" icon={Pencil} label={`Edit ${name}`} disabled={whyFixed} onClick={onEdit} />
          <IconButton size="sm" icon={Trash2} label={`Delete ${name}`} disabled={whyFixed} onClick={onDelete} />
        </div>
      </div>
      <TestMessage {...test} />
      {problems}
      {operations && (
        <Section foldable title={operations.title} className="border-t border-b-0">
          {operations.list}
        </Section>
      )}
    </section>
  )
}

function UsedBy({ agents }: { agents: Listed['usedBy'] }) {
  const line = (label: string, isLive: boolean) => {
    const slugs = agents.filter(({ live }) => live === isLive).map(({ slug }) => slug)
    if (slugs.length === 0) return null
    return (
      <div className="flex gap-1.5">
        <span className="shrink-0">{label}</span> <AgentLinks slugs={slugs} />
      </div>
    )
  }
  return (
    <div className="min-w-0 flex-1 basis-48 overflow-hidden text-sm text-soft">
      {agents.length === 0 && 'No agent uses it'}
      {line('Used live by', true)}
      {line('Used in drafts by', false)}
    </div>
  )
}

function markOf({ data, error, isFetching }: Test) {
  if (isFetching) return { tone: 'neutral', label: 'Testing…' } as const
  if (error) return { tone: 'bad', label: 'Failed' } as const
  if (data?.isVerified) return { tone: 'ok', label: 'Verified' } as const
  return { tone: 'neutral', label: data ? 'Not verified' : 'Not tested' } as const
}

function TestMark(test: Test) {
  const { tone, label } = markOf(test)
  return (
    <Badge role="status" tone={tone}>
      {test.isFetching && <LoaderCircle className="animate-spin" />}
      {label}
    </Badge>
  )
}

/** The last message stays while the next test runs, so that the cards below do not move. */
function TestMessage(test: Test) {
  const message = test.error ? messageOf(test.error) : test.data?.message
  if (!message) return null
  return (
    <Notice tone={markOf(test).tone} className="mx-4 mb-3">
      {message}
    </Notice>
  )
}
