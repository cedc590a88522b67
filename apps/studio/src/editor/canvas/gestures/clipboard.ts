import { type Clip, clipToText, copySteps, type Point, pasteSteps, readClip, removeSteps } from '@skein/flow/edit'
import { isEnd } from '../../../shared/graph/model/card.ts'
import { boundsOf, STEP_WIDTH, snap } from '../../../shared/graph/model/geometry.ts'
import { boxesOf } from '../../../shared/graph/model/graph.ts'
import { freePlace } from '../../../shared/graph/model/layout.ts'
import { messageOf, toast } from '../../../ui/index.ts'
import { getDocument, getSelectedNodes, selectNodes, useSelectionStore } from '../../draft/index.ts'
import { useScene } from '../scene.ts'
import { gesture, placeBeside, withPlaces } from './arrange.ts'
import { withoutWires } from './wiring.ts'

export function selectedSteps(): string[] {
  const { places } = useScene.getState()
  return getSelectedNodes().filter((node) => !isEnd(node) && places.has(node))
}

const selectedClip = () => copySteps(withPlaces(getDocument()), selectedSteps())

export const copyText = () => clipToText(selectedClip())

export function cutSelection(): void {
  gesture((document) => removeSteps(document, selectedSteps()))
  selectNodes([])
}

export function deleteSelection(): void {
  const { edges } = useSelectionStore.getState()
  const steps = selectedSteps()
  // What a deleted step fed must show as a problem, even if its wire was selected with it.
  const wires = useScene.getState().wires.filter(({ id, from }) => edges.includes(id) && !steps.includes(from))
  gesture((document) => removeSteps(withoutWires(document, wires), steps))
  selectNodes([])
}

/** At the pointer if there is one, else where the steps stood or, if that is taken, below. */
function paste(clip: Clip, pointer?: Point): void {
  const stood = Object.values(clip.layout ?? {}).map((at) => ({ ...at, width: STEP_WIDTH, height: 100 }))
  const bounds = stood.length > 0 ? boundsOf(stood) : { ...placeBeside(), width: STEP_WIDTH, height: 100 }
  const wanted = pointer ? { x: snap(pointer.x), y: snap(pointer.y) } : bounds
  const at = freePlace(wanted, bounds, [...boxesOf(useScene.getState()).values()])
  let pasted: string[] = []
  gesture((before) => {
    const { document, names } = pasteSteps(before, clip, at)
    pasted = names
    return document
  })
  useSelectionStore.setState({ nodes: pasted, edges: [], reveal: { node: pasted[0] ?? '' } })
}

export const duplicateSelection = () => paste(selectedClip())

export function pasteText(text: string, pointer?: Point): void {
  try {
    paste(readClip(text), pointer)
  } catch (error) {
    toast.error(`The clipboard holds no steps. ${messageOf(error).split('\n')[0]}`)
  }
}

/** For a menu, which has no clipboard event to work with. */
export async function withClipboard(work: (clipboard: Clipboard) => Promise<void>): Promise<void> {
  try {
    await work(navigator.clipboard)
  } catch {
    toast.error('The browser refused the clipboard. The keyboard shortcuts work without asking.')
  }
}
