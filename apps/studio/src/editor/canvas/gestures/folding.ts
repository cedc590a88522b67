import { toggled, unfoldedFor } from '../../../shared/graph/model/folding.ts'
import {
  getSelectedNodes,
  onNamesChanged,
  selectNodes,
  useDocumentStore,
  useSelectionStore,
} from '../../draft/index.ts'
import { useCanvas } from '../canvas-state.ts'
import { getNesting, useScene } from '../scene.ts'

/** The selection never hides: a group that folds over it takes it. */
export function toggleFolded(group: string): void {
  const { around } = getNesting()
  const { nodes, edges } = useSelectionStore.getState()
  if (edges.length > 0 || nodes.some((node) => around(node).includes(group))) selectNodes([group])
  useCanvas.setState(({ folded }) => ({ folded: toggled(folded, group) }))
}

export function unfold(groups: readonly string[]): void {
  const { folded } = useCanvas.getState()
  if (groups.some((group) => folded.includes(group)))
    useCanvas.setState({ folded: folded.filter((group) => !groups.includes(group)) })
}

export function unfoldFor(nodes: readonly string[]): void {
  useCanvas.setState(({ folded }) => ({ folded: unfoldedFor(useScene.getState().cards, folded, nodes) }))
}

onNamesChanged(({ steps: { idOf, nameOf } }) => {
  const { folded } = useCanvas.getState()
  const followed = folded.flatMap((group) => nameOf.get(idOf.get(group) ?? 0) ?? [])
  if (followed.join() !== folded.join()) useCanvas.setState({ folded: followed })
})

/** What was folded in each agent, so that it outlives a look at the YAML or at another page. */
const leftFolded = new Map<string, readonly string[]>()

/** Unfolds the groups around whatever is selected, until the returned function is called. */
export function followFolding(): () => void {
  const { agentId } = useDocumentStore.getState()
  useCanvas.setState({ folded: leftFolded.get(agentId) ?? [] })
  unfoldFor(getSelectedNodes())
  const stop = useSelectionStore.subscribe(({ nodes }, before) => nodes !== before.nodes && unfoldFor(nodes))
  return () => {
    stop()
    leftFolded.set(agentId, useCanvas.getState().folded)
  }
}
