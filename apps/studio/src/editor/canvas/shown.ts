import type { Catalog } from '@skein/flow'
import { isDrawable, type Point } from '@skein/flow/edit'
import { type Inside, insideOf, makeRoom } from '../../shared/graph/model/expansion.ts'
import { frameAt, type Probe } from '../../shared/graph/model/frames.ts'
import type { Box } from '../../shared/graph/model/geometry.ts'
import { boxesOf, type Graph, inSight } from '../../shared/graph/model/graph.ts'
import { outermost } from '../../shared/graph/model/nesting.ts'
import { routesOf, type WireRoute } from '../../shared/graph/model/route.ts'
import type { Callee } from '../../shared/kinds/summary.ts'
import { deployedDocument, getCatalog, useCatalog } from '../draft/index.ts'
import { useCanvas } from './canvas-state.ts'
import { getNesting, useScene } from './scene.ts'

/** The scene as it stands on screen, which differs from the saved places while a sub-agent is expanded. What is folded away has no box. */
export type Shown = Pick<Graph, 'cards'> & {
  boxes: Map<string, Box>
  insides: Map<string, Inside>
  routes: WireRoute[]
}

/** The document that a call would run. */
export function calledDocument(catalog: Catalog, { agent, revision }: Callee) {
  const draft = revision === undefined && catalog.agents.find(({ slug }) => slug === agent)?.draftOverride
  return draft && isDrawable(draft) ? draft : deployedDocument(catalog, agent, revision)
}

let last: { from: unknown[]; shown: Shown } | undefined

function show(scene: Graph, expanded: readonly string[], catalog: Catalog): Shown {
  const from = [scene, expanded, catalog]
  if (last?.from.every((part, i) => part === from[i])) return last.shown
  const insides = new Map<string, Inside>()
  for (const { id, callee } of scene.cards) {
    const document = callee && expanded.includes(id) && calledDocument(catalog, callee)
    if (document) insides.set(id, insideOf(document))
  }
  const boxes = makeRoom(scene.cards, inSight(scene.cards, boxesOf(scene)), insides)
  last = { from, shown: { cards: scene.cards, insides, boxes, routes: routesOf(scene, boxes) } }
  return last.shown
}

export const getShown = () => show(useScene.getState(), useCanvas.getState().expanded, getCatalog())
export const shownBoxes = () => getShown().boxes

/** The innermost open group at a point of the canvas. */
export const frameUnder = (point: Point, probe?: Probe) => frameAt(getShown().cards, shownBoxes(), point, probe)

export function useShown(): Shown {
  const expanded = useCanvas((state) => state.expanded)
  return show(useScene(), expanded, useCatalog())
}

/** Where `from` has the nodes and all that they hold, moved as far as they were on screen. */
function movedFrom(from: ReadonlyMap<string, Point>, moved: ReadonlyMap<string, Point>): Map<string, Point> {
  const [boxes, nesting] = [shownBoxes(), getNesting()]
  const places = new Map<string, Point>()
  for (const node of outermost(nesting, [...moved.keys()])) {
    const [box, to] = [boxes.get(node), moved.get(node)]
    if (!box || !to) continue
    for (const id of nesting.withContents(node)) {
      const place = from.get(id)
      if (place) places.set(id, { x: place.x + to.x - box.x, y: place.y + to.y - box.y })
    }
  }
  return places
}

/** The places on screen of nodes that were moved to these points, and of all that they hold. */
export const placesToShow = (moved: ReadonlyMap<string, Point>) => movedFrom(shownBoxes(), moved)

/** The places to save for the same. */
export const placesToSave = (moved: ReadonlyMap<string, Point>) =>
  Object.fromEntries(movedFrom(useScene.getState().places, moved))
