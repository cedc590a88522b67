import type { Catalog } from '@skein/flow'
import { isDrawable, type Point } from '@skein/flow/edit'
import { type Inside, insideOf, makeRoom } from '../../shared/graph/model/expansion.ts'
import type { Box } from '../../shared/graph/model/geometry.ts'
import { boxesOf, type Graph } from '../../shared/graph/model/graph.ts'
import { routesOf, type WireRoute } from '../../shared/graph/model/route.ts'
import type { Callee } from '../../shared/kinds/summary.ts'
import { deployedDocument, getCatalog, useCatalog } from '../draft/index.ts'
import { useCanvas } from './canvas-state.ts'
import { useScene } from './scene.ts'

/** The scene as it stands on screen, which differs from the saved places while a sub-agent is expanded. */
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
  const boxes = makeRoom(boxesOf(scene), insides)
  last = { from, shown: { cards: scene.cards, insides, boxes, routes: routesOf(scene.wires, boxes) } }
  return last.shown
}

export const getShown = () => show(useScene.getState(), useCanvas.getState().expanded, getCatalog())
export const shownBoxes = () => getShown().boxes

export function useShown(): Shown {
  const expanded = useCanvas((state) => state.expanded)
  return show(useScene(), expanded, useCatalog())
}

/** The places to save for nodes that were moved to these points on screen. */
export function placesToSave(moved: ReadonlyMap<string, Point>): Record<string, Point> {
  const boxes = shownBoxes()
  const { places } = useScene.getState()
  return Object.fromEntries(
    [...moved].flatMap(([id, { x, y }]) => {
      const [box, place] = [boxes.get(id), places.get(id)]
      return box && place ? [[id, { x: place.x + x - box.x, y: place.y + y - box.y }]] : []
    }),
  )
}
