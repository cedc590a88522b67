import { describeType } from '@skein/flow'
import { loopChoices } from '@skein/flow/edit'
import { operandInWords } from '@skein/flow/wording'
import type { Card } from '../../../shared/graph/model/card.ts'
import type { Choice, List } from '../../chooser/list.ts'
import { getDocument } from '../../draft/index.ts'
import { groupSelection, moveStepsInto } from '../gestures/grouping.ts'
import { selectedSteps } from '../gestures/selected.ts'
import { getWiringContext } from '../gestures/wiring.ts'
import { getNesting, useScene } from '../scene.ts'

export function listsToLoopOver(): List {
  const over = (forEach: string) =>
    ({ id: `list ${forEach}`, icon: 'item', choose: () => groupSelection({ forEach }) }) as const
  const lists = loopChoices(getDocument(), selectedSteps(), getWiringContext()).map(
    ({ text, type }): Choice => ({ ...over(text), label: operandInWords(text), detail: describeType(type) }),
  )
  return {
    title: 'Choose the list to loop over',
    choices: [...lists, { ...over(''), label: 'Another list', detail: 'Write it in the inspector, or wire it' }],
  }
}

/** The groups that are not part of the selection, and do not hold all of it already. */
export function groupsToMoveInto(): Card[] {
  const { withContents, card } = getNesting()
  const steps = selectedSteps()
  const moving = new Set(steps.flatMap(withContents))
  const isNew = (group: string) => !moving.has(group) && steps.some((step) => card(step)?.group !== group)
  return useScene.getState().cards.filter(({ id, frame }) => frame && isNew(id))
}

export function groupList(): List {
  const choices = groupsToMoveInto().map(
    ({ id, icon, loop, group }): Choice => ({
      id,
      label: id,
      detail: [loop?.label, group && `in ${group}`].filter(Boolean).join(' · '),
      icon,
      choose: () => moveStepsInto(selectedSteps(), id),
    }),
  )
  return { title: 'Choose the group to move into', choices }
}
