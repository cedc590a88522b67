import type { AgentDocument } from '@skein/flow'
import { type EditResult, type GroupLoop, groupSteps, moveIntoGroup, moveNodes, ungroup } from '@skein/flow/edit'
import { toast } from '../../../ui/index.ts'
import { getDocument, selectNode, useSelectionStore } from '../../draft/index.ts'
import { getNesting } from '../scene.ts'
import { gesture } from './arrange.ts'
import { unfold } from './folding.ts'
import { focusNode, goTo } from './keyboard.ts'
import { placesAfterMove } from './placing.ts'
import { selectedGroups, selectedSteps } from './selected.ts'
import { warnOfOtherCases, warnOfOtherValues } from './side-effects.ts'
import { getWiringContext } from './wiring.ts'

/** One gesture that may be refused, which is then said. */
function attempt<More>(change: (document: AgentDocument) => EditResult<More>): EditResult<More> | undefined {
  let outcome: EditResult<More> | undefined
  gesture((document) => {
    outcome = change(document)
    if (outcome.refusal) toast.error(outcome.refusal)
    return outcome.document ?? document
  })
  return outcome
}

export function groupSelection(loop?: GroupLoop): void {
  const { name, readsDifferently } =
    attempt((document) => groupSteps(document, selectedSteps(), { loop, context: getWiringContext() })) ?? {}
  if (name === undefined) return
  warnOfOtherValues(readsDifferently)
  const unset =
    loop && ('repeat' in loop ? ['repeat', 'until', 'left'] : loop.forEach === '' ? ['forEach', 'in'] : undefined)
  // Once a menu or a list has handed the focus back.
  if (unset) setTimeout(() => selectNode(name, unset))
  else goTo(name)
}

/** Why the selected steps cannot be grouped, so that nobody chooses a list in vain. */
export const refusalOfGrouping = () =>
  groupSteps(getDocument(), selectedSteps(), { context: getWiringContext() }).refusal

export function ungroupSelection(): void {
  const groups = selectedGroups()
  // The steps of a folded group get their room first.
  unfold(groups)
  const names = attempt<{ names: string[] }>((before) => {
    let all = { document: before, names: [] as string[] }
    for (const group of groups) {
      const one = ungroup(all.document, group)
      if (!one.document) return one
      all = { document: one.document, names: [...all.names, ...one.names] }
    }
    return all
  })?.names
  if (!names) return
  useSelectionStore.setState({ nodes: names, edges: [], focus: null })
  if (names[0]) focusNode(names[0])
}

/** Has the steps join a group, or the top level, and says what that changes for others. */
export function withStepsIn(document: AgentDocument, steps: readonly string[], group: string | undefined): EditResult {
  const outcome = moveIntoGroup(document, steps, group, getWiringContext())
  warnOfOtherCases(outcome.runsDifferently ?? [], 'The steps of a group run only when the group does.')
  warnOfOtherValues(outcome.readsDifferently)
  return outcome
}

/** For steps that no pointer has given a place there. */
export function moveStepsInto(steps: readonly string[], group: string | undefined): void {
  if (group !== undefined) unfold([group, ...getNesting().around(group)])
  const places = placesAfterMove(steps, group)
  const outcome = attempt((document) => withStepsIn(moveNodes(document, places), steps, group))
  if (!outcome?.document || !steps[0]) return
  useSelectionStore.setState({ reveal: { node: steps[0] } })
  focusNode(steps[0])
}
