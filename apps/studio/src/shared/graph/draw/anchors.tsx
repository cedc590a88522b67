import { KINDS } from '@skein/flow'
import { type Edge, Handle, type Node, Position } from '@xyflow/react'
import { type Card, type Frame, isEnd } from '../model/card.ts'
import { isOpen } from '../model/frame-geometry.ts'
import { type Box, HEADER_Y } from '../model/geometry.ts'
import { describeWire, type Wire } from '../model/wire.ts'

const ANCHOR = 'anchor'
const STYLE = { top: HEADER_Y, width: 0, height: 0, minWidth: 0, minHeight: 0 }

/** The two points between which React Flow lays every edge of a node. */
export function Anchors() {
  return (
    <>
      <Handle id={ANCHOR} type="target" position={Position.Left} isConnectable={false} style={STYLE} />
      <Handle id={ANCHOR} type="source" position={Position.Right} isConnectable={false} style={STYLE} />
    </>
  )
}

const kindLabels = new Map<string, string>(Object.entries(KINDS).map(([kind, { label }]) => [kind, label]))

const labelOf = ({ title, icon, group, frame }: Card) =>
  [title, kindLabels.get(icon), frame && !frame.isOpen && 'folded', group && `in ${group}`].filter(Boolean).join(', ')

/** An open frame lies behind the wires, an inner one above an outer. Its body leaves the pointer to the canvas. */
const frameSettings = ({ holds }: Frame) => ({ zIndex: -1 - holds.length, style: { pointerEvents: 'none' } }) as const

/** A node whose size is known beforehand, so that it is drawn in the first frame. */
export function flowNode<Data extends Node['data']>(card: Card, { x, y, width, height }: Box, data: Data): Node<Data> {
  return {
    id: card.id,
    type: 'card',
    position: { x, y },
    width,
    height,
    measured: { width, height },
    data,
    ariaLabel: isEnd(card.id) ? card.title : labelOf(card),
    ...(isOpen(card) && frameSettings(card.frame)),
  }
}

export function flowEdge<Data extends Edge['data'] & {}>(wire: Wire, data: Data): Edge<Data> {
  return {
    id: wire.id,
    type: 'wire',
    source: wire.source,
    target: wire.target,
    sourceHandle: ANCHOR,
    targetHandle: ANCHOR,
    data,
    ariaLabel: describeWire(wire),
  }
}
