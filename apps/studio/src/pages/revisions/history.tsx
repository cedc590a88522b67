import { IMPORTED_FOR_PIN } from '@skein/flow'
import { Link } from '@tanstack/react-router'
import { Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { lacks } from '../../api/rights.ts'
import { Badge, Button, cn, RelativeTime, ROW_LINK } from '../../ui/index.ts'
import type { ReleaseActions } from './use-release.tsx'
import { type Agent, nameOf, type Revision, type Version } from './versions.ts'

type Props = { agent: Agent; revisions: readonly Revision[]; selected: Version; release: ReleaseActions }

const authorsOf = ({ author, askedBy }: Revision) => (askedBy ? `Asked by ${askedBy}, approved by ${author}` : author)

export function History({ agent, revisions, selected, release }: Props) {
  const entry = (version: Version, head: ReactNode, note: string | null, author: string | null, at: string) => (
    <li
      key={version}
      className={cn('relative rounded-md px-2.5 py-2', version === selected ? 'bg-tint' : 'hover:bg-hover')}
    >
      <div className="flex h-6.5 items-center gap-2">
        <Link from="/agents/$slug/revisions" search={{ to: version }} replace className={cn(ROW_LINK, 'font-semibold')}>
          {nameOf(version)}
        </Link>
        {head}
      </div>
      {note && <p className="wrap-anywhere line-clamp-3 text-body">{note}</p>}
      <p className="wrap-anywhere text-soft text-xs">
        {author} · <RelativeTime at={at} className="relative" />
      </p>
    </li>
  )

  function headOf({ revision, status, deployedAt, note }: Revision) {
    if (status) return <Badge tone={status === 'canary' ? 'warn' : 'ok'}>{status}</Badge>
    const button = {
      size: 'sm',
      disabled: lacks('agents:deploy'),
      loading: release.deploying === revision,
      className: 'relative ml-auto',
    } as const
    if (!deployedAt) {
      return (
        <>
          <Badge>{note === IMPORTED_FOR_PIN ? 'never deployed' : 'withdrawn canary'}</Badge>
          <Button
            {...button}
            variant="ghost"
            aria-label={`Deploy r${revision}…`}
            onClick={() => release.deployWithdrawn(revision)}
          >
            Deploy…
          </Button>
        </>
      )
    }
    const back = revision < (agent.deployed ?? 0)
    return (
      <Button
        {...button}
        icon={back ? Undo2 : undefined}
        aria-label={back ? `Roll back to r${revision}` : `Deploy r${revision}`}
        onClick={() => release.deploy(revision)}
      >
        {back ? 'Roll back' : 'Deploy'}
      </Button>
    )
  }

  return (
    <ol
      aria-label="History"
      className="flex shrink-0 flex-col gap-0.5 overflow-y-auto max-lg:max-h-1/3 max-lg:border-b lg:w-72 lg:border-r bg-panel p-2"
    >
      {entry(
        'draft',
        <Badge>{agent.changed ? 'edited' : `same as r${agent.deployed}`}</Badge>,
        null,
        agent.updatedBy,
        agent.updatedAt,
      )}
      {revisions.map((each) => entry(each.revision, headOf(each), each.note, authorsOf(each), each.createdAt))}
    </ol>
  )
}
