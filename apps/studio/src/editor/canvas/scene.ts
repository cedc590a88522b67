import { type AgentDocument, isEqual, mapStepTexts, referencesInText, type Step } from '@skein/flow'
import { create } from 'zustand'
import { autoLayout } from '../../shared/graph/model/auto-layout.ts'
import { cardsOf } from '../../shared/graph/model/card.ts'
import { sizeOf } from '../../shared/graph/model/geometry.ts'
import { byId, type Graph } from '../../shared/graph/model/graph.ts'
import { type Places, placesOf } from '../../shared/graph/model/layout.ts'
import { wiresOf } from '../../shared/graph/model/wire.ts'
import { getCatalog, useCheckStore, useDocumentStore } from '../draft/index.ts'

/** The open agent as the canvas draws it. Whatever an edit left equal keeps its identity, and so is not redrawn. */
export const useScene = create<Graph>(() => ({ cards: [], wires: [], places: new Map() }))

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

/** Past this many nodes, laying out again would hold up typing. */
const MOST_REARRANGED = 60

let automatic: { shape: string; places: Places } | undefined

/** An agent that nobody has arranged follows its own shape as that changes. */
function automaticPlaces({ cards, wires }: Omit<Graph, 'places'>): Places {
  const parts = cards.length > MOST_REARRANGED ? [] : [cards.map(sizeOf), wires.map(({ id }) => id)]
  const shape = JSON.stringify([useDocumentStore.getState().slug, cards.map(({ id }) => id), parts])
  if (automatic?.shape !== shape) automatic = { shape, places: autoLayout(cards, wires) }
  return automatic.places
}

/** A step with its templates cut down to their references. */
const withoutProse = (step: Step) =>
  mapStepTexts(step, (text) => referencesInText(text).map(({ range }) => text.slice(...range)))

/** Most keystrokes change only the words around references, which no edge depends on. */
function differInProseOnly(a: AgentDocument, b: AgentDocument): boolean {
  if (a.outputs !== b.outputs || a.layout !== b.layout || a.steps?.length !== b.steps?.length) return false
  return (a.steps ?? []).every((step, i) => {
    const other = b.steps?.[i]
    return step === other || (other !== undefined && isEqual(withoutProse(step), withoutProse(other)))
  })
}

let drawn: AgentDocument | undefined

function refresh(): void {
  const { document } = useDocumentStore.getState()
  const { checked, compiler } = useCheckStore.getState()
  const before = useScene.getState()
  const cards = keepEqual(before.cards, cardsOf(document, { checked, agents: compiler, catalog: getCatalog() }))
  const isAsDrawn = cards === before.cards && drawn !== undefined && differInProseOnly(drawn, document)
  drawn = document
  if (isAsDrawn) return
  const wires = keepEqual(before.wires, wiresOf(document, byId(cards)))
  const placed = placesOf(document, cards, wires, () => automaticPlaces({ cards, wires }))
  const places = samePlaces(placed, before.places) ? before.places : placed
  if (cards !== before.cards || wires !== before.wires || places !== before.places) {
    useScene.setState({ cards, wires, places })
  }
}

/** Keeps the scene current until the returned function is called. */
export function followDocument(): () => void {
  refresh()
  return useCheckStore.subscribe(refresh)
}
