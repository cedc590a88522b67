import type { InputPort, Point, WireSource, WireTarget } from '@skein/flow/edit'
import { create } from 'zustand'
import { toggled } from '../../shared/graph/model/folding.ts'

/** Selects the canvas with its palette. Keys edit the graph only while the focus is in there, or nowhere. */
export const CANVAS = '[data-canvas]'

/** What is being asked in the canvas's list. `screen` is where it opens, and `at` where a new node will stand, in `group`. */
export type ChooserRequest =
  | { ask: 'node'; screen?: Point; at?: Point; source?: WireSource; wire?: string; group?: string }
  | { ask: 'find' | 'list' | 'group' }
  | { ask: 'connect'; node: string }
  | { ask: 'input'; screen?: Point; source: WireSource; node: string; choices: InputPort[] }

/** The group that a drop would be in, or without one the top level. `change` says what that does, if it is another than now. */
export type DropFrame = { group: string | undefined; at?: Point; change?: string; warning?: string; refusal?: string }

/** The passing state of gestures. None of it is saved or undone. */
type CanvasState = {
  /** Where nodes are while they are being dragged. */
  dragged: ReadonlyMap<string, Point>
  /** The edge that a dragged node would be put on. */
  dropWire: string | null
  dropFrame: DropFrame | null
  /** Where the pointer went down on the canvas, which may become a corner of a selecting box. */
  boxFrom: Point | null
  hoveredWire: string | null
  /** Where the wire that is being drawn starts, and what it is over. */
  source: WireSource | null
  over: (WireTarget & { refusal?: string; hasChoices?: boolean }) | null
  /** The Sub-agent nodes that show their insides. */
  expanded: readonly string[]
  /** The groups that are drawn as one node. */
  folded: readonly string[]
  /** The view is too far out for a node's rows to be read. */
  isFar: boolean
  question: ChooserRequest | null
  menuAt: Point | null
}

export const AT_REST: CanvasState = {
  dragged: new Map(),
  dropWire: null,
  dropFrame: null,
  boxFrom: null,
  hoveredWire: null,
  source: null,
  over: null,
  expanded: [],
  folded: [],
  isFar: false,
  question: null,
  menuAt: null,
}

export const useCanvas = create<CanvasState>(() => AT_REST)

export const ask = (question: ChooserRequest | null) => useCanvas.setState({ question })

export function toggleExpanded(node: string): void {
  useCanvas.setState(({ expanded }) => ({ expanded: toggled(expanded, node) }))
}
