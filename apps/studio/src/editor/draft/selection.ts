import { ENTRY, EXIT, type Path } from '@skein/flow'
import { edgesOf, findStep } from '@skein/flow/edit'
import { create } from 'zustand'
import { getDocument, useDocumentStore } from './document.ts'
import { onNamesChanged } from './follow-names.ts'

/** Within the step if `node` is one, else within the document, as a problem's `path` is. */
export type FocusRequest = { node: string; path: Path }

type SelectionState = {
  /** Step names, ENTRY and EXIT. These and the edges are always in the document. */
  nodes: readonly string[]
  edges: readonly string[]
  /** A field that the inspector should focus. It calls `clearFocusRequest` once it has. */
  focus: FocusRequest | null
  /** A node that the canvas should bring into view; a new object for each request. */
  reveal: { node: string } | null
}

export const useSelectionStore = create<SelectionState>(() => ({ nodes: [], edges: [], focus: null, reveal: null }))

const isEnd = (node: string) => node === ENTRY || node === EXIT
const exists = (node: string) => isEnd(node) || findStep(getDocument(), node) !== undefined

onNamesChanged(({ steps: { idOf, nameOf } }) => {
  const { nodes } = useSelectionStore.getState()
  const followed = nodes.flatMap((node) => (isEnd(node) ? node : (nameOf.get(idOf.get(node) ?? 0) ?? [])))
  if (followed.join() !== nodes.join()) useSelectionStore.setState({ nodes: followed, focus: null })
})

useDocumentStore.subscribe(({ document, agentId }, before) => {
  if (agentId !== before.agentId) return selectNodes([])
  const { edges } = useSelectionStore.getState()
  if (edges.length === 0 || document === before.document) return
  const drawn = new Set(edgesOf(document).map(({ id }) => id))
  if (!edges.every((id) => drawn.has(id))) useSelectionStore.setState({ edges: edges.filter((id) => drawn.has(id)) })
})

export function selectNodes(nodes: readonly string[]): void {
  useSelectionStore.setState({ nodes: nodes.filter(exists), edges: [], focus: null })
}

/** Selects one node, brings it into view and, given a path, asks for that field to take the focus. */
export function selectNode(node: string, path?: Path): void {
  if (!exists(node)) return
  useSelectionStore.setState({ nodes: [node], edges: [], focus: path ? { node, path } : null, reveal: { node } })
}

export function clearFocusRequest(): void {
  useSelectionStore.setState({ focus: null })
}

export const getSelectedNodes = () => useSelectionStore.getState().nodes
export const useSelectedNodes = () => useSelectionStore((state) => state.nodes)
/** The selected node, if there is exactly one. */
export const useSelectedNode = () => useSelectionStore(({ nodes }) => (nodes.length === 1 ? nodes[0] : undefined))
export const useFocusRequest = () => useSelectionStore((state) => state.focus)
