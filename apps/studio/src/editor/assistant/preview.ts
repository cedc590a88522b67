import { type AgentDocument, type Catalog, Compiler, errorsOf, type Problem } from '@skein/flow'
import { type Conflict, type ConflictChoices, canDraw, identify, type Snapshot, type Versions } from '@skein/flow/merge'
import { diff, type NodeDiff } from '@skein/flow/refactor'
import type { Detail } from '../../shared/graph/model/card.ts'
import { comparable } from '../../shared/revisions/comparable.ts'
import { mergeProposal, type Proposed, sidesOf } from './merge-proposal.ts'
import { placeNewSteps } from './place-new-steps.ts'
import { type Concern, concernsOf } from './second-look.ts'

/** What accepting a proposal would do to one state of the draft. */
export type Preview = {
  current: Snapshot
  /** The draft once the proposal is accepted. */
  next: Snapshot
  /** Both, for drawing. */
  before: AgentDocument
  after: AgentDocument
  details: { before: Detail; after: Detail }
  changes: NodeDiff[]
  conflicts: Conflict[]
  concerns: Concern[]
  /** Those that neither the draft nor the proposal has alone. */
  newErrors: Problem[]
  /** False if `next` also holds what was changed meanwhile, so that what the assistant measured was another draft. */
  isAsProposed: boolean
  /** The same with these of its conflicts settled. One choice can bring up another conflict. */
  withChoices(choices: ConflictChoices): Preview
}

export const previewOf = (proposal: Proposed, current: Snapshot, catalog: Catalog): Preview =>
  previewWith(sidesOf(proposal, current), catalog, {})

function previewWith(sides: Versions<Snapshot>, catalog: Catalog, choices: ConflictChoices): Preview {
  const { mine: proposed, theirs: current } = sides
  const { merged, conflicts } = mergeProposal(sides, choices)
  const agents = new Compiler(catalog)
  const detailOf = ({ draft }: Snapshot) => ({ checked: agents.check(draft), agents, catalog })
  const details = { before: detailOf(current), after: detailOf(merged) }
  const placed = canDraw(merged) && placeNewSteps(merged.document, details.after)
  const next = placed ? { ...merged, draft: placed, document: placed } : merged
  const [before, after] = [comparable(current.draft), comparable(next.draft)]

  // By the step's id, since either side may have renamed it.
  const keyIn = ({ ids }: Snapshot, { code, step, field }: Problem) => [code, ids.steps.get(step ?? ''), field].join()
  const known = new Set([
    ...errorsOf(details.before.checked.problems).map((problem) => keyIn(current, problem)),
    ...errorsOf(agents.check(proposed.draft).problems).map((problem) => keyIn(proposed, problem)),
  ])
  return {
    current,
    next,
    before,
    after,
    details,
    changes: diff(before, after),
    conflicts,
    concerns: concernsOf(
      {
        document: before,
        ids: canDraw(current) ? current.ids : identify(before, next).ids,
        outputs: details.before.checked.outputs,
      },
      {
        document: after,
        ids: canDraw(next) ? next.ids : identify(after, current).ids,
        outputs: details.after.checked.outputs,
      },
      catalog.connections,
    ),
    newErrors: errorsOf(details.after.checked.problems).filter((problem) => !known.has(keyIn(next, problem))),
    isAsProposed: diff(comparable(proposed.draft), after).length === 0,
    withChoices: (more) => previewWith(sides, catalog, { ...choices, ...more }),
  }
}
