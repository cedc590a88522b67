import { type AgentDocument, allSteps, EXIT, own, withValueAt } from '@skein/flow'
import { moveNodes } from '@skein/flow/edit'
import type { Detail } from '../../shared/graph/model/card.ts'
import { COLUMN_GAP, overlaps } from '../../shared/graph/model/geometry.ts'
import { boxesOf, graphOf } from '../../shared/graph/model/graph.ts'

/** Puts each step that has no place beside what it reads. Nothing else moves but Exit, which gives way. */
export function placeNewSteps(document: AgentDocument, detail?: Detail): AgentDocument {
  const steps = allSteps(document).map(({ name }) => name)
  const unplaced = steps.filter((step) => !own(document.layout, step))
  if (unplaced.length === 0 || !document.layout) return document
  // With no step placed by hand, the automatic arrangement is the better one.
  if (unplaced.length === steps.length) return withValueAt(document, ['layout'], undefined)

  const graph = graphOf(withValueAt(document, ['layout', EXIT], undefined), [], detail)
  const boxes = boxesOf(graph)
  const placed = moveNodes(document, Object.fromEntries([...graph.places].filter(([node]) => unplaced.includes(node))))
  const [exit, free] = [own(document.layout, EXIT), boxes.get(EXIT)]
  if (!exit || !free) return placed
  const isInTheWay = unplaced.some((step) => {
    const box = boxes.get(step)
    const leadsToExit = graph.wires.some(({ from, to }) => from === step && to === EXIT)
    return box && (overlaps(box, { ...free, ...exit }, COLUMN_GAP / 2) || (leadsToExit && box.x + box.width > exit.x))
  })
  return isInTheWay ? moveNodes(placed, { [EXIT]: { x: free.x, y: exit.y } }) : placed
}
