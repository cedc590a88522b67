import { Pencil, Trash2 } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { AgentLinks } from '../../shared/links/agent-link.tsx'
import { Button, IconButton, Section } from '../../ui/index.ts'
import type { Listed } from './connection.ts'
import { factsOf, KINDS, KindTile } from './kinds/index.tsx'
import { type Test, TestMark, TestMessage } from './test-outcome.tsx'

export type CardProps = { isJustSaved: boolean; onEdit(): void; onDelete(): void }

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
        <div className="ml-auto flex flex-wrap items-center justify-end gap-2 md:min-w-104">
          <TestMark {...test} />
          <div className="flex items-center gap-2">
            {connect}
            <Button size="sm" aria-label={`Test ${name}`} repeatable onClick={() => test.run()}>
              Test
            </Button>
            <IconButton size="sm" icon={Pencil} label={`Edit ${name}`} disabled={whyFixed} onClick={onEdit} />
            <IconButton size="sm" icon={Trash2} label={`Delete ${name}`} disabled={whyFixed} onClick={onDelete} />
          </div>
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
