import { allSteps, EXIT, isGroup } from '@skein/flow'
import {
  type Clip,
  clipToText,
  copySteps,
  cornerOf,
  type Point,
  pasteSteps,
  readClip,
  removeSteps,
} from '@skein/flow/edit'
import { cardsOf, isEnd } from '../../../shared/graph/model/card.ts'
import { boundsOf, COLUMN_GAP, overlaps } from '../../../shared/graph/model/geometry.ts'
import { boxesOf } from '../../../shared/graph/model/graph.ts'
import { freePlace, placesOf } from '../../../shared/graph/model/layout.ts'
import { wiresOf } from '../../../shared/graph/model/wire.ts'
import { messageOf, toast } from '../../../ui/index.ts'
import { getDocument, getSelectedNodes, selectNodes, useSelectionStore } from '../../draft/index.ts'
import { getDetail, getNesting, useScene } from '../scene.ts'
import { frameUnder } from '../shown.ts'
import { gesture, withPlaces } from './arrange.ts'
import { unfold } from './folding.ts'
import { boxesIn, firstPlaceIn, placeBeside, placeWithin } from './placing.ts'
import { groupOfSelection, onlyNode, selectedSteps } from './selected.ts'
import { withoutWires } from './wiring.ts'

const selectedClip = () => copySteps(withPlaces(getDocument()), selectedSteps())

export const copyText = () => clipToText(selectedClip())

export function cutSelection(): void {
  const group = groupOfSelection()
  gesture((document) => removeSteps(document, selectedSteps()))
  // So that pasting puts the steps back where they were.
  selectNodes(group === undefined ? [] : [group])
}

export function deleteSelection(): void {
  const { edges } = useSelectionStore.getState()
  const steps = selectedSteps()
  // What a deleted step fed must show as a problem, even if its wire was selected with it.
  const gone = steps.flatMap(getNesting().withContents)
  const wires = useScene.getState().wires.filter(({ id, from }) => edges.includes(id) && !gone.includes(from))
  gesture((document) => removeSteps(withoutWires(document, wires), steps))
  selectNodes([])
}

/** A clip as it would be drawn: its places, its bounds, and the corner of the steps within its frames. */
function measure(clip: Clip) {
  const document = { ...getDocument(), outputs: {}, layout: undefined, ...clip }
  const cards = cardsOf(document, [], getDetail()).filter(({ id }) => !isEnd(id))
  const places = placesOf(document, cards, wiresOf(document, cards))
  const corner = cornerOf(cards.flatMap(({ id, frame }) => (!frame?.holds.length && places.get(id)) || []))
  return { layout: Object.fromEntries(places), corner, bounds: boundsOf([...boxesOf({ cards, places }).values()]) }
}

/** The frame under the pointer, else the selected one, else that of the selected step. A copy never goes into its original. */
function groupToPasteInto(clip: Clip, pointer: Point | undefined): string | undefined {
  const { card, around } = getNesting()
  const selected = card(onlyNode() ?? '')?.frame ? onlyNode() : groupOfSelection()
  const group = pointer ? frameUnder(pointer) : selected
  const copied = new Set(allSteps(clip).flatMap((step) => (isGroup(step) ? step.name : [])))
  const original = group === undefined ? undefined : [group, ...around(group)].findLast((one) => copied.has(one))
  return original === undefined ? group : card(original)?.group
}

/** At the pointer if there is one, else where the steps stood or, if that is taken, below. */
function paste(clip: Clip, group: string | undefined, pointer?: Point): void {
  if (group !== undefined) unfold([group])
  const { layout, corner, bounds } = measure(clip)
  const frame = boxesOf(useScene.getState()).get(group ?? '')
  const stoodHere = clip.layout && (!frame || overlaps(bounds, frame, COLUMN_GAP))
  const elsewhere = () =>
    group === undefined ? placeBeside(getSelectedNodes().find((id) => id !== EXIT)) : placeWithin(group)
  const at = freePlace(firstPlaceIn(group) ?? pointer ?? (stoodHere ? bounds : elsewhere()), bounds, boxesIn(group))
  let pasted: string[] = []
  gesture(
    (before) => {
      const stepsAt = { x: at.x + corner.x - bounds.x, y: at.y + corner.y - bounds.y }
      const { document, names } = pasteSteps(before, { ...clip, layout }, stepsAt, group)
      pasted = names
      return document
    },
    { isPaste: true },
  )
  useSelectionStore.setState({ nodes: pasted, edges: [], reveal: { node: pasted[0] ?? '' } })
}

export const duplicateSelection = () => paste(selectedClip(), groupOfSelection())

export function pasteText(text: string, pointer?: Point): void {
  try {
    const clip = readClip(text)
    paste(clip, groupToPasteInto(clip, pointer), pointer)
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
