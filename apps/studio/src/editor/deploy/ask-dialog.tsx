import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { beforeRefresh, refreshPage } from '../../api/refresh.ts'
import { client } from '../../api/trpc.ts'
import { useAgents } from '../../shared/agents/queries.ts'
import { useCurrentRequests } from '../../shared/deploy-requests/queries.ts'
import { DeployChecks } from '../../shared/evaluations/deploy-checks.tsx'
import { Refusal } from '../../shared/links/problem-links.tsx'
import { Button, Dialog, DialogError, Notice, QueryState, toast } from '../../ui/index.ts'
import { ChangedNotice, DeployEffects, DeployProblems, StayingCanaries, whyNotReady } from './deploy-preview.tsx'
import { NoteField } from './note-field.tsx'
import { TogetherPicker, useTogether } from './together.tsx'
import { useCloseOnLink } from './use-close-on-link.ts'
import { useDeployPreview } from './use-deploy-preview.ts'

/** What the deploy dialog is for someone who may not deploy. A gate that is not met yet does not keep them from asking. */
export function AskDialog({ slug, onClose }: { slug: string; onClose(): void }) {
  useCloseOnLink(onClose)
  const agents = useAgents().data ?? []
  const choice = useTogether(slug, agents)
  const { together } = choice
  const [note, setNote] = useState('')
  const older = useCurrentRequests().data?.find(({ agent, status }) => agent === slug && status === 'open')

  const request = { slugs: [slug, ...together] }
  const { preview, gate, shown, changed, accept } = useDeployPreview(request)
  const { versions, releases } = preview.data ?? {}
  const ask = useMutation({
    mutationFn: () =>
      client.deployRequests.ask.mutate({ slug, together, note, versions, releases }, beforeRefresh(onClose)),
    // The refusal has told of the change already.
    onError: () => refreshPage().then(accept),
    onSuccess: () => toast.success('Asked for a deploy'),
  })

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={whyNotReady(shown, changed)} loading={ask.isPending}>
        Ask for a deploy
      </Button>
    </>
  )
  return (
    <Dialog
      size="lg"
      title={`Ask for a deploy of ${agents.find((each) => each.slug === slug)?.name ?? slug}`}
      description="A builder reviews what is shown below. Edits that you make afterwards are no part of the request."
      onClose={onClose}
      onSubmit={() => ask.mutate()}
      footer={footer}
    >
      <NoteField value={note} onChange={setNote} />
      {ask.error && (
        <DialogError>
          <Refusal error={ask.error} title="No request was made" />
        </DialogError>
      )}
      {!ask.isPending && <ChangedNotice changed={changed} accept={accept} />}
      {older && (
        <Notice tone="warn">
          This replaces {older.isOwn ? 'your open request' : `the open request from ${older.askedBy}`}.
        </Notice>
      )}
      {preview.data && <DeployProblems preview={preview.data} />}
      {preview.data && <StayingCanaries {...preview.data} />}
      <TogetherPicker {...choice} />
      <DeployChecks state={gate} />
      <QueryState query={preview}>{(data) => <DeployEffects preview={data} />}</QueryState>
    </Dialog>
  )
}
