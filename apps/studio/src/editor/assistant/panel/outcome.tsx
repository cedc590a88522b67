import { errorsOf } from '@skein/flow'
import { nodeLabel } from '@skein/flow/edit'
import { DraftedCases } from '../../../shared/assistant/drafted-cases.tsx'
import { Measurement } from '../../../shared/assistant/measurement.tsx'
import { ProblemLinks } from '../../../shared/links/problem-links.tsx'
import { Notice, plural } from '../../../ui/index.ts'
import { describeConflict } from '../../draft/describe-conflict.ts'
import type { Preview } from '../preview.ts'
import { showProposal } from '../store.ts'
import { usePreview } from '../use-preview.ts'
import { canBeShown, type Proposal } from '../use-proposal.ts'

type Props = { proposal: Proposal }

/** All are of the open agent, and of a version of it that no link leads to. */
export const Problems = ({ problems, ...notice }: Parameters<typeof ProblemLinks>[0]) => (
  <ProblemLinks {...notice} linked={false} problems={problems.map(({ agent: _, ...problem }) => problem)} />
)

export const NEW_ERRORS = 'Together with your changes, it has errors that neither had alone'

function summaryOf({ changes }: Preview): string {
  const counts = (['added', 'changed', 'moved', 'removed'] as const).flatMap((type) => {
    const count = changes.filter((change) => change.type === type).length
    return count > 0 ? `${count} ${type}` : []
  })
  return counts.length > 0
    ? `${plural(changes.length, 'change')}: ${counts.join(', ')}`
    : 'No step or setting of your draft would change'
}

function Review({ proposal }: Props) {
  const preview = usePreview(proposal)
  const { concerns, conflicts, newErrors, isAsProposed } = preview
  const { measurement } = proposal
  const warnings = proposal.problems.filter(({ severity }) => severity === 'warning')
  return (
    <>
      <div className="rounded-lg border px-3 py-2">
        <button type="button" className="text-left font-medium hover:underline" onClick={() => showProposal()}>
          {summaryOf(preview)}
        </button>
        <p className="text-soft">
          {isAsProposed
            ? 'The proposal compiles.'
            : 'Your draft has changed since you asked. Accepting merges the two.'}
        </p>
      </div>
      {proposal.error && (
        <Notice tone="warn" title={proposal.cutShort && 'The assistant did not finish, so this may be incomplete'}>
          {proposal.error.message}
        </Notice>
      )}
      {conflicts.length > 0 && (
        <Notice tone="warn" title="You and the assistant changed the same thing">
          {conflicts.map(describeConflict).join(', ')}. The canvas shows the assistant's version, and you choose when
          you accept.
        </Notice>
      )}
      {newErrors.length > 0 && <Problems tone="bad" title={NEW_ERRORS} problems={newErrors} />}
      {concerns.length > 0 && (
        <Notice tone="warn" title="Worth a second look">
          <ul aria-label="Worth a second look" className="text-body">
            {concerns.map(({ node, text }) => (
              <li key={`${node} ${text}`} className="mt-1">
                <button
                  type="button"
                  className="font-medium text-ink underline underline-offset-2"
                  onClick={() => showProposal(node)}
                >
                  {nodeLabel(node)}
                </button>{' '}
                {text}
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {warnings.length > 0 && (
        <Problems tone="neutral" title={`It has ${plural(warnings.length, 'warning')}`} problems={warnings} />
      )}
      {measurement && !isAsProposed && (
        <Notice>
          This pass rate is of another draft: the proposal without the changes that were made since you asked.
        </Notice>
      )}
      {measurement && <Measurement measurement={{ ...measurement, isStale: measurement.isStale || !isAsProposed }} />}
    </>
  )
}

function Ending({ proposal: { state, error, problems } }: Props) {
  const errors = errorsOf(problems)
  switch (state) {
    case 'working':
    case 'measuring':
    case 'ready':
      return null
    case 'unchanged':
      return <Notice title="The assistant proposes no change to the draft" />
    case 'stopped':
      return (
        <Notice title="The assistant was stopped">
          Your draft is as it was. Write to let it go on from where it stopped.
        </Notice>
      )
    case 'failed':
      return (
        <Notice tone="bad" title="The assistant failed">
          <p>{error?.message}</p>
          <p className="mt-1">Your draft is as it was. Write to let it try again.</p>
        </Notice>
      )
    case 'gave-up':
      return (
        <>
          <Notice tone="bad" title="The assistant gave up">
            <p>{error?.message}</p>
            <p className="mt-1">Your draft is as it was. Give it a hint to let it try again.</p>
          </Notice>
          {errors.length > 0 && <Problems tone="neutral" title="What does not compile" problems={errors} />}
        </>
      )
  }
}

/** What came of the last request, as the compiler and the run tell it. */
export function Outcome({ proposal }: Props) {
  return (
    <>
      {canBeShown(proposal) ? <Review proposal={proposal} /> : <Ending proposal={proposal} />}
      <DraftedCases drafted={proposal.draftedCases} />
    </>
  )
}
