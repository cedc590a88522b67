import { useNavigate } from '@tanstack/react-router'
import { ArchiveRestore, ArrowRight } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { toastIfStale } from '../../api/toast-if-stale.ts'
import { client } from '../../api/trpc.ts'
import { useCommands } from '../../ui/commands.ts'
import { Button, ConfirmDialog, QueryState, Select, toast } from '../../ui/index.ts'
import { Difference } from './difference.tsx'
import { type Agent, nameOf, type Revision, useVersion, type Version } from './versions.ts'

type Props = { agent: Agent; revisions: readonly Revision[]; from: Version | undefined; to: Version }

export function Comparison({ agent, revisions, from, to }: Props) {
  const navigate = useNavigate({ from: '/agents/$slug/revisions' })
  // The draft as it was when the question was put, whatever is loaded behind the dialog.
  const [restoring, setRestoring] = useState<{ revision: number; draft: Agent }>()
  const before = useVersion(agent, from)
  const after = useVersion(agent, to)
  const options: { value: Version; label: string; hint?: string | null }[] = [
    { value: 'draft', label: nameOf('draft') },
    ...revisions.map(({ revision, note }) => ({ value: revision, label: nameOf(revision), hint: note })),
  ]
  const compare = (search: { from?: Version; to?: Version }) =>
    navigate({ search: { from, to, ...search }, replace: true })
  const ask = () => to !== 'draft' && setRestoring({ revision: to, draft: agent })
  useCommands(
    to === 'draft'
      ? []
      : [
          {
            id: 'revision.restore',
            title: `Restore r${to} to the draft…`,
            group: 'Revisions',
            icon: ArchiveRestore,
            disabled: lacks('drafts:write'),
            run: ask,
          },
        ],
  )

  async function restore(revision: number, { slug, version }: Agent) {
    await client.agents.restore.mutate({ slug, revision, version })
    toast.success(`The draft is now a copy of r${revision}`)
  }

  return (
    <section aria-label="Comparison" className="flex flex-col gap-2.5 not-first:mt-2">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="mr-1 font-semibold">Compare</h2>
        <Select
          aria-label="Compare from"
          placeholder="Nothing"
          className="w-28"
          options={options}
          value={from}
          onChange={(from) => compare({ from })}
        />
        <ArrowRight className="text-soft" />
        <Select
          aria-label="Compare to"
          className="w-28"
          options={options}
          value={to}
          onChange={(to) => compare({ to })}
        />
        {to !== 'draft' && (
          <Button icon={ArchiveRestore} disabled={lacks('drafts:write')} className="ml-auto" onClick={ask}>
            Restore r{to} to the draft…
          </Button>
        )}
      </div>
      <QueryState query={before}>
        {(old) => (
          <QueryState query={after}>
            {(now) => now && <Difference key={`${from}/${to}`} before={old ?? undefined} after={now} />}
          </QueryState>
        )}
      </QueryState>
      {restoring && (
        <ConfirmDialog
          title={`Restore r${restoring.revision} to the draft?`}
          description={`${restoring.draft.changed ? "The draft's edits are replaced." : 'The draft has no edits to lose.'} What is deployed stays as it is.`}
          danger={restoring.draft.changed}
          confirmLabel="Restore"
          onConfirm={() => restore(restoring.revision, restoring.draft).catch(toastIfStale)}
          onClose={() => setRestoring(undefined)}
        />
      )}
    </section>
  )
}
