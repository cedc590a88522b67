import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { queryClient } from '../../api/query-client.ts'
import { client, trpc } from '../../api/trpc.ts'
import { Checkbox, ConfirmDialog, Field, LoadingState, messageOf, Notice, Select } from '../../ui/index.ts'
import type { RunView } from '../trace/types.ts'
import { DraftsPicker } from './drafts-picker.tsx'
import { Forecast } from './forecast.tsx'
import { RelatedRuns } from './linked-runs.tsx'
import { UnansweredCalls } from './unanswered-calls.tsx'
import { useResolutions } from './use-resolutions.ts'

type Props = {
  title: string
  run: RunView
  from: string[] | undefined
  drafts?: readonly string[]
  onStarted(runId: string): void
  onClose(): void
}

type Target = number | 'draft' | 'deployed'

export function ReplayDialog({ title, run, onStarted, onClose, ...initial }: Props) {
  const runId = run.id
  const [target, setTarget] = useState<Target>(run.revision === null ? 'draft' : 'deployed')
  const [from, setFrom] = useState({ path: initial.from, on: true })
  const [chosen, setChosen] = useState<string[]>()
  const resolutions = useResolutions()

  const revisions = useQuery(trpc.agents.revisions.queryOptions({ slug: run.agent })).data ?? []
  const called = useQuery(trpc.replay.subAgents.queryOptions({ runId }))
  const ranAsDrafts = called.data?.filter(({ ranDraft }) => ranDraft).map(({ slug }) => slug) ?? []
  const wanted = [...new Set([...(initial.drafts ?? []), ...ranAsDrafts])]
  const subAgents = [...new Set([...(called.data?.map(({ slug }) => slug) ?? []), ...wanted])]
  const drafts = chosen ?? wanted

  const ask = { runId, revision: target === 'deployed' ? null : target, drafts, from: from.on ? from.path : null }
  const preview = useQuery(
    trpc.replay.preview.queryOptions(
      { ...ask, resolve: resolutions.forPreview },
      { enabled: !called.isPending, placeholderData: keepPreviousData, gcTime: 0 },
    ),
  )
  const related = useQuery(trpc.replay.related.queryOptions({ runId }, { gcTime: 0 }))
  const calls = preview.data?.calls ?? []
  const error = preview.error ?? related.error
  const disabled =
    (error && messageOf(error)) ||
    ((!preview.data || preview.isPlaceholderData || !related.data) && 'Working out what may happen') ||
    resolutions.faultAmong(calls)

  async function start() {
    const seen = { newest: related.data?.newest, treeHash: preview.data?.treeHash }
    const order = { ...ask, ...seen, resolve: resolutions.entriesFor(calls) }
    try {
      onStarted((await client.replay.start.mutate(order)).id)
    } catch (refusal) {
      // A refusal may mean that a re-run was started, or something deployed, since the dialog asked.
      await queryClient.invalidateQueries(trpc.replay.pathFilter())
      throw refusal
    }
  }

  return (
    <ConfirmDialog
      size="md"
      title={title}
      description="A new run of the same input. Steps in which nothing changed reuse their results, and cost nothing."
      confirmLabel="Start the run"
      disabled={disabled}
      onClose={onClose}
      onConfirm={start}
    >
      <Field label={`Revision of ${run.agent}`}>
        <Select<Target>
          value={target}
          onChange={setTarget}
          options={[
            { value: 'draft', label: 'The draft' },
            { value: 'deployed', label: 'The deployed revision' },
            ...revisions.map(({ revision, note }) => ({
              value: revision,
              label: `r${revision}`,
              hint: revision === run.revision ? 'this run' : note,
            })),
          ]}
        />
      </Field>
      {subAgents.length > 0 && (
        <Field label="Use the draft of">
          <DraftsPicker agents={subAgents} chosen={drafts} onChange={setChosen} />
        </Field>
      )}
      {from.path && (
        <Checkbox
          label={`Run ${from.path.join(' › ')} again, even if nothing changed`}
          checked={from.on}
          onChange={(on) => setFrom({ ...from, on })}
        />
      )}
      {error ? (
        <Notice tone="bad">{messageOf(error)}</Notice>
      ) : preview.data && related.data ? (
        <>
          <RelatedRuns related={related.data} />
          <UnansweredCalls calls={calls} resolutions={resolutions} />
          <Forecast preview={preview.data} isStale={preview.isPlaceholderData} />
        </>
      ) : (
        <LoadingState />
      )}
    </ConfirmDialog>
  )
}
