import { isEnd } from '../../../shared/graph/model/card.ts'
import { outermost } from '../../../shared/graph/model/nesting.ts'
import { getSelectedNodes } from '../../draft/index.ts'
import { getNesting } from '../scene.ts'

export const onlyNode = () => (getSelectedNodes().length === 1 ? getSelectedNodes()[0] : undefined)

/** Without those that go with a selected group. */
export function selectedSteps(): string[] {
  const nesting = getNesting()
  return outermost(nesting, getSelectedNodes()).filter((node) => !isEnd(node) && nesting.card(node))
}

export const selectedGroups = () => selectedSteps().filter((node) => getNesting().card(node)?.frame)

/** The group that holds the first selected step. */
export const groupOfSelection = () => getNesting().card(selectedSteps()[0] ?? '')?.group
