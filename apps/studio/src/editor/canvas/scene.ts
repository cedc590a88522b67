import {
  type AgentDocument,
  innerSteps,
  isEqual,
  isGroup,
  mapStepTexts,
  referencesInText,
  type Step,
} from '@skein/flow'
import { create } from 'zustand'
import { arrange } from '../../shared/graph/model/arrangement.ts'
import { cardsOf, type Detail } from '../../shared/graph/model/card.ts'
import { byId, type Graph } from '../../shared/graph/model/graph.ts'
import { type Places, placesOf } from '../../shared/graph/model/layout.ts'
import { nestingOf } from '../../shared/graph/model/nesting.ts'
import { wiresOf } from '../../shared/graph/model/wire.ts'
import { getCatalog, useCheckStore, useDocumentStore } from '../draft/index.ts'
import { useCanvas } from './canvas-state.ts'

/** The open agent as the canvas draws it. Whatever an edit left equal keeps its identity, and so is not redrawn. */
export const useScene = create<Graph>(() => ({ cards: [], wires: [], places: new Map() }))

export const getNesting = () => nestingOf(useScene.getState().cards)

function keepEqual<T extends { id: string }>(before: readonly T[], after: readonly T[]): readonly T[] {
  const known = byId(before)
  const kept = after.map((item) => {
    const old = known.get(item.id)
    return old && isEqual(old, item) ? old : item
  })
  return kept.length === before.length && kept.every((item, i) => item === before[i]) ? before : kept
}

const samePlaces = (a: Places, b: Places) =>
  a === b || (a.size === b.size && [...a].every(([id, { x, y }]) => b.get(id)?.x === x && b.get(id)?.y === y))

let automatic: { slug: string | null; graph: Graph } | undefined

/** An agent that nobody has arranged follows its own shape as that changes. */
function automaticPlaces(shape: Omit<Graph, 'places'>): Places {
  const { slug } = useDocumentStore.getState()
  automatic = { slug, graph: arrange(shape, automatic?.slug === slug ? automatic.graph : undefined) }
  return automatic.graph.places
}

/** A step with its templates cut down to their references, and a group without its steps. */
const withoutProse = (step: Step) =>
  mapStepTexts(isGroup(step) ? { ...step, steps: [] } : step, (text) =>
    referencesInText(text).map(({ range }) => text.slice(...range)),
  )

function stepsDifferInProseOnly(a: readonly Step[] = [], b: readonly Step[] = []): boolean {
  const isAlike = (step: Step, other: Step | undefined) =>
    step === other ||
    (other !== undefined &&
      isEqual(withoutProse(step), withoutProse(other)) &&
      stepsDifferInProseOnly(innerSteps(step), innerSteps(other)))
  return a.length === b.length && a.every((step, i) => isAlike(step, b[i]))
}

/** Most keystrokes change only the words around references, which no edge depends on. */
const differInProseOnly = (a: AgentDocument, b: AgentDocument) =>
  a.outputs === b.outputs && a.layout === b.layout && stepsDifferInProseOnly(a.steps, b.steps)

export function getDetail(): Detail {
  const { checked, compiler } = useCheckStore.getState()
  return { checked, agents: compiler, catalog: getCatalog() }
}

let drawn: AgentDocument | undefined

function refresh(): void {
  const { document } = useDocumentStore.getState()
  const before = useScene.getState()
  const cards = keepEqual(before.cards, cardsOf(document, useCanvas.getState().folded, getDetail()))
  const isAsDrawn = cards === before.cards && drawn !== undefined && differInProseOnly(drawn, document)
  drawn = document
  if (isAsDrawn) return
  const wires = keepEqual(before.wires, wiresOf(document, cards))
  const placed = placesOf(document, cards, wires, () => automaticPlaces({ cards, wires }))
  const places = samePlaces(placed, before.places) ? before.places : placed
  if (cards !== before.cards || wires !== before.wires || places !== before.places) {
    useScene.setState({ cards, wires, places })
  }
}

/** Keeps the scene current until the returned function is called. */
export function followDocument(): () => void {
  refresh()
  const stops = [
    useCheckStore.subscribe(refresh),
    useCanvas.subscribe(({ folded }, before) => folded !== before.folded && refresh()),
  ]
  return () => {
    for (const stop of stops) stop()
  }
}
