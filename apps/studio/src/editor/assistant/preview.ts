import { type AgentDocument, type Catalog, Compiler, errorsOf, type Problem, withValueAt } from '@skein/flow'
import {
  type Conflict,
  type ConflictChoices,
  canDraw,
  type Identified,
  identify,
  namesById,
  type Snapshot,
  type Versions,
} from '@skein/flow/merge'
import { diff, type NodeDiff, renameStep } from '@skein/flow/refactor'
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
  /** Both, for drawing. A renamed step has its new name in both. */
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

/** So that a renamed step is drawn once, and what reads it has not changed. A name in both versions is one step. */
function withNamesOf(after: Identified, before: Identified) {
  const names = namesById(after.ids.steps)
  const formerNames = new Map<string, string>()
  let { document } = before
  for (const [former, id] of before.ids.steps) {
    const name = names.get(id)
    if (name === undefined || before.ids.steps.has(name) || after.ids.steps.has(former)) continue
    const renamed = renameStep(document, former, name)
    if (!('document' in renamed)) continue
    document = renamed.document
    formerNames.set(name, former)
  }
  return { document: withValueAt(document, ['originalNames'], before.document.originalNames), formerNames }
}

function previewWith(sides: Versions<Snapshot>, catalog: Catalog, choices: ConflictChoices): Preview {
  const { mine: proposed, theirs: current } = sides
  const { merged, conflicts } = mergeProposal(sides, choices)
  const agents = new Compiler(catalog)
  const detailOf = ({ draft }: Snapshot) => ({ checked: agents.check(draft), agents, catalog })
  const details = { before: detailOf(current), after: detailOf(merged) }
  const placed = canDraw(merged) && placeNewSteps(merged.document, details.after)
  const next = placed ? { ...merged, draft: placed, document: placed } : merged
  const before = canDraw(current) ? current : identify(comparable(current.draft), next)
  const after = canDraw(next) ? next : identify(comparable(next.draft), current)
  const renamed = withNamesOf(after, before)

  // By the step's id, since either side may have renamed it.
  const keyIn = ({ ids }: Snapshot, { code, step, field }: Problem) => [code, ids.steps.get(step ?? ''), field].join()
  const known = new Set([
    ...errorsOf(details.before.checked.problems).map((problem) => keyIn(current, problem)),
    ...errorsOf(agents.check(proposed.draft).problems).map((problem) => keyIn(proposed, problem)),
  ])
  return {
    current,
    next,
    before: renamed.document,
    after: after.document,
    details,
    changes: diff(renamed.document, after.document, renamed.formerNames),
    conflicts,
    concerns: concernsOf(
      { ...before, outputs: details.before.checked.outputs },
      { ...after, outputs: details.after.checked.outputs },
      catalog.connections,
    ),
    newErrors: errorsOf(details.after.checked.problems).filter((problem) => !known.has(keyIn(next, problem))),
    isAsProposed: diff(comparable(proposed.draft), after.document).length === 0,
    withChoices: (more) => previewWith(sides, catalog, { ...choices, ...more }),
  }
}
