import { useMutation } from '@tanstack/react-query'
import { refreshPage } from '../../api/refresh.ts'
import { lacks } from '../../api/rights.ts'
import { client } from '../../api/trpc.ts'
import { ChangedNotice, DeployCallers, DeployProblems, StayingCanaries } from '../../editor/deploy/deploy-preview.tsx'
import { useChangedSinceShown } from '../../editor/deploy/use-changed-since-shown.ts'
import { toastDeployed } from '../../shared/agents/left-behind.tsx'
import type { Review } from '../../shared/deploy-requests/queries.ts'
import { DeployChecks } from '../../shared/evaluations/deploy-checks.tsx'
import { useChecks } from '../../shared/evaluations/use-checks.ts'
import { Refusal } from '../../shared/links/problem-links.tsx'
import { Button, Notice, toastError } from '../../ui/index.ts'
import { RequestChanges } from './request-changes.tsx'
import { RequestEvaluations } from './request-evaluations.tsx'

type Props = { review: Review; preview: NonNullable<Review['preview']>; onReject(): void }
type Release = Review['changedSince'][number]['before']

const describeRelease = ({ id, deployed, canary }: Release) =>
  id === null
    ? 'deleted'
    : `${deployed ? `r${deployed}` : 'not deployed'}${canary ? ` with the canary r${canary.revision} at ${canary.percent}%` : ''}`

export function OpenReview({ review, preview, onReject }: Props) {
  const { request, agents, changedSince, editedSince } = review
  const { id } = request
  const gate = useChecks({ deployRequest: id }, preview.ok)
  const { changed, accept } = useChangedSinceShown(preview)
  const approve = useMutation({
    mutationFn: () => client.deployRequests.approve.mutate({ id, releases: preview.releases, override: gate.override }),
    // The refusal has told of the change already.
    onError: () => refreshPage().then(accept),
    onSuccess({ agents: released, warnings }) {
      const names = released.map((each) => `${each.slug} r${each.revision}`).join(', ')
      if (names) toastDeployed(`Deployed ${names}`, warnings)
    },
  })

  const isLive = agents.every((each) => each.revision === each.deployed?.revision)
  const mayUndo = !isLive && changedSince.some(({ slug }) => request.slugs.includes(slug))
  const whyNot =
    lacks('agents:deploy') ||
    (changed.length > 0 && 'Look at what has changed first') ||
    (!preview.ok && 'It no longer passes the deploy check') ||
    gate.whyNot
  return (
    <>
      {changedSince.length > 0 && (
        <Notice tone="warn" title="Production has changed since this was asked">
          {changedSince.map(({ slug, before, after }) => (
            <p key={slug}>
              {slug} was {describeRelease(before)}, and is now {describeRelease(after)}.
            </p>
          ))}
          {mayUndo && 'The changes below are against what is live now. Approving may undo what was deployed meanwhile.'}
        </Notice>
      )}
      {isLive && <Notice>All of this is live already. Approving only closes the request.</Notice>}
      {editedSince.length > 0 && (
        <Notice>
          The draft of {editedSince.join(', ')} has been edited since. Approving deploys what is shown here, and leaves
          the draft as it is.
        </Notice>
      )}
      <StayingCanaries agents={agents} releases={preview.releases} />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="flex flex-col gap-4">
          <RequestChanges agents={agents} />
        </div>
        <div className="card flex flex-col gap-4 p-4">
          <section aria-label="Deploy check" className="flex flex-col gap-1.5">
            <h3 className="font-medium">Deploy check</h3>
            {preview.problems.length === 0 && <p className="text-soft">It finds no errors and no warnings.</p>}
            <DeployProblems preview={preview} />
          </section>
          <RequestEvaluations request={request} />
          <DeployChecks state={gate} title="Gates and callers’ datasets" />
          <DeployCallers preview={preview} />
        </div>
      </div>
      <div className="card sticky bottom-0 z-10 flex flex-col gap-2 p-3">
        {approve.error && <Refusal error={approve.error} title="Nothing was deployed" />}
        {!approve.isPending && <ChangedNotice changed={changed} accept={accept} />}
        <div className="flex flex-wrap justify-end gap-2">
          {request.isOwn && (
            <Button
              className="mr-auto"
              disabled={lacks('drafts:write')}
              onClick={() => client.deployRequests.withdraw.mutate({ id }).catch(toastError)}
            >
              Withdraw
            </Button>
          )}
          <Button disabled={lacks('agents:deploy')} onClick={onReject}>
            Reject…
          </Button>
          <Button variant="primary" disabled={whyNot} loading={approve.isPending} onClick={() => approve.mutate()}>
            {isLive ? 'Approve' : 'Approve and deploy'}
          </Button>
        </div>
      </div>
    </>
  )
}
