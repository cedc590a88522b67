import { leftBehindIn, type Problem } from '@skein/flow'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { errorDataOf } from '../../api/errors.ts'
import { client } from '../../api/trpc.ts'
import { LeftBehind, toastDeployed } from '../../shared/agents/left-behind.tsx'
import { Refusal } from '../../shared/links/problem-links.tsx'
import { ConfirmDialog, Dialog, toastError } from '../../ui/index.ts'
import { PromoteDialog } from './promote-dialog.tsx'
import type { Agent } from './versions.ts'

/** What was live when the person chose. */
type Seen = Pick<Agent, 'id' | 'deployed' | 'canary'>
type ReleaseRequest = { revision: number; seen: Seen; isUndo?: boolean; override?: string }

const afterDeploy = ({ revision, seen }: ReleaseRequest): Seen => ({
  id: seen.id,
  deployed: revision,
  canary: seen.canary?.revision === revision ? null : seen.canary,
})

/** Deploys a revision that exists, unless what is live has changed since the page showed it. Render `dialogs`. */
export function useRelease({ slug, id, deployed, canary }: Agent) {
  const seen = { id, deployed, canary }
  const [asked, setAsked] = useState<ReleaseRequest & { wasWithdrawn: boolean; leftBehind: Problem[] }>()
  const release = useMutation({
    mutationFn: ({ revision, seen, override }: ReleaseRequest) =>
      client.agents.deploy.mutate({ revisions: [{ slug, revision }], releases: { [slug]: seen }, override }),
    onSuccess({ warnings }, request) {
      const before = !request.isUndo && request.seen.deployed
      const back = before && {
        label: `Back to r${before}`,
        // The toast outlives this page, whose dialogs could then not show a refusal.
        onClick: () =>
          void release.mutateAsync({ revision: before, seen: afterDeploy(request), isUndo: true }).catch(toastError),
      }
      toastDeployed(`Deployed ${slug} r${request.revision}`, warnings, { action: back || undefined })
    },
  })

  async function start(revision: number, wasWithdrawn: boolean) {
    // Where the preview fails, so does the deploy, which says why.
    const preview = await client.agents.previewDeploy.query({ revisions: [{ slug, revision }] }).catch(() => undefined)
    const leftBehind = leftBehindIn(preview?.problems ?? [])
    if (wasWithdrawn || leftBehind.length > 0) setAsked({ revision, seen, wasWithdrawn, leftBehind })
    else release.mutate({ revision, seen })
  }

  const refusal =
    release.error &&
    !release.variables.isUndo &&
    (errorDataOf(release.error)?.code === 'gate-failed' ? (
      <PromoteDialog
        slug={slug}
        revision={release.variables.revision}
        onDeploy={(override) => release.mutate({ ...release.variables, override })}
        onClose={() => release.reset()}
      />
    ) : (
      <Dialog title={`r${release.variables.revision} was not deployed`} onClose={() => release.reset()}>
        <Refusal error={release.error} title="It no longer fits the live agents" />
      </Dialog>
    ))
  const question = asked && (
    <ConfirmDialog
      title={`Deploy r${asked.revision}?`}
      description={
        asked.wasWithdrawn
          ? 'It was a canary that was withdrawn or replaced, or came with an import, and was never the deployed revision.'
          : undefined
      }
      confirmLabel={`Deploy r${asked.revision}`}
      onConfirm={() => release.mutate(asked)}
      onClose={() => setAsked(undefined)}
    >
      <LeftBehind problems={asked.leftBehind} />
    </ConfirmDialog>
  )
  return {
    /** For other changes of the release to be based on. */
    releases: { [slug]: seen },
    deploy: (revision: number) => start(revision, false),
    deployWithdrawn: (revision: number) => start(revision, true),
    deploying: release.isPending ? release.variables.revision : undefined,
    dialogs: refusal || question,
  }
}

export type ReleaseActions = ReturnType<typeof useRelease>
