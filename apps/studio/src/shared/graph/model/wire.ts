import { type AgentDocument, ENTRY, EXIT, formatPath, type Link, type Path } from '@skein/flow'
import { type EdgeKey, edgesOf, fieldReadBy, nodeLabel } from '@skein/flow/edit'
import type { Card, LoopPort } from './card.ts'
import { dockY, isOpen } from './frame-geometry.ts'
import { HEADER_Y } from './geometry.ts'
import { type Nesting, nestingOf } from './nesting.ts'
import { armY, CONDITION_Y, inputY, outputY } from './port-heights.ts'

/** Where a line meets a node. `isDocked` means at a frame's dock, from within. */
export type LineEnd = { y: number; isDocked?: boolean }
export type WireLine = { from: LineEnd; to: LineEnd }

/** An edge as it is drawn: a line for each field that it carries, and none while it is folded away. */
export type Wire = EdgeKey & {
  id: string
  /** The nodes between which it is drawn: its ends, or the folded groups that hold them. */
  source: string
  target: string
  lines: WireLine[]
  /** Such as `category → topic`, one for each reason that the edge exists. */
  labels: string[]
  orderOnly: boolean
  /** It ends at the outputs of a group, and comes from within that. */
  isToOwnGroup: boolean
  /** An input that is ready long before its reader is. It is drawn faintly and does not shape the layout. */
  incidental: boolean
}

type NamedEnd = LineEnd & { name: string }

const AT_HEADER: LineEnd = { y: HEADER_Y }

function loopStartOf(loop: LoopPort['loop'], field: string | undefined, from: Card): NamedEnd {
  const ports = from.frame?.gives ?? []
  const port = ports.findLastIndex((one) => one.loop === loop && (one.field === undefined || one.field === field))
  return { y: dockY(from, Math.max(port, 0)), isDocked: true, name: field === undefined ? loop : `${loop}.${field}` }
}

function startOf(link: Link, from: Card): NamedEnd {
  if (link.via === 'after') return { ...AT_HEADER, name: link.from }
  const armAt = link.arm === undefined ? undefined : armY(from, from.arms.indexOf(link.arm))
  if (link.via === 'when') return { y: armAt ?? HEADER_Y, name: link.arm }
  const field = fieldReadBy(link.source)
  if (link.loop) return loopStartOf(link.loop, field, from)
  const output = from.outputs.findIndex(({ name }) => name === field)
  return { y: armAt ?? outputY(from, output), name: field ?? 'result' }
}

function endOf({ path }: Link, to: Card): NamedEnd {
  if (path[0] === 'if') return { y: CONDITION_Y, name: 'if' }
  const isRead = (port: { path: Path }) => port.path.every((key, i) => key === path[i])
  const output = isOpen(to) ? to.frame.takes.findIndex(isRead) : -1
  if (output >= 0) return { y: dockY(to, output), isDocked: true, name: String(path[1]) }
  const input = to.inputs.findIndex(isRead)
  const unnamed = path[0] === 'repeat' ? 'until' : to.arms.length > 0 ? 'condition' : formatPath(path.slice(-1))
  return { y: inputY(to, input), name: to.inputs[input]?.name ?? unnamed }
}

function lineOf(link: Link, from: Card, to: Card): WireLine & { label: string } {
  const [{ name: read, ...start }, { name: filled, ...end }] = [startOf(link, from), endOf(link, to)]
  return { from: start, to: end, label: link.via === 'reference' ? `${read} → ${filled}` : `${link.via} ${read}` }
}

/** The node itself, or the outermost folded group around it. */
const drawnAs = (node: string, { around, card }: Nesting) => around(node).findLast((id) => !isOpen(card(id))) ?? node

export function wiresOf(document: AgentDocument, cards: readonly Card[]): Wire[] {
  const nesting = nestingOf(cards)
  const edges = edgesOf(document)
  const isToOwnGroup = ({ from, to }: EdgeKey) => nesting.around(from).includes(to)
  const followers = new Set(
    edges.filter((edge) => edge.from !== ENTRY && edge.from !== edge.to && !isToOwnGroup(edge)).map(({ to }) => to),
  )
  return edges.flatMap(({ links, ...edge }) => {
    const [from, to] = [nesting.card(edge.from), nesting.card(edge.to)]
    if (!from || !to) return []
    const [source, target] = [drawnAs(from.id, nesting), drawnAs(to.id, nesting)]
    const isFoldedAway = source === target && (from.isFoldedAway || to.isFoldedAway || from.frame?.isOpen === false)
    const drawn = links.map((link) => lineOf(link, from, to))
    const lines = (isFoldedAway ? [] : drawn).map((line) => ({
      from: source === from.id ? line.from : AT_HEADER,
      to: target === to.id ? line.to : AT_HEADER,
    }))
    return {
      ...edge,
      source,
      target,
      lines: [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()],
      labels: [...new Set(drawn.map(({ label }) => label))],
      orderOnly: links.every(({ via }) => via === 'after'),
      isToOwnGroup: isToOwnGroup(edge),
      incidental:
        edge.from === ENTRY &&
        (followers.has(target) || followers.has(edge.to) || (edge.to === EXIT && cards.length > 2)),
    }
  })
}

export const describeWire = ({ from, to, labels }: Wire) =>
  `${nodeLabel(from)} to ${nodeLabel(to)}: ${labels.join(', ')}`
