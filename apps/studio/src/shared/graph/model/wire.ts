import { type AgentDocument, ENTRY, EXIT, formatPath, type Link } from '@skein/flow'
import { type EdgeKey, edgesOf, fieldReadBy, nodeLabel } from '@skein/flow/edit'
import type { Card } from './card.ts'
import { armY, fieldY, HEADER_Y } from './geometry.ts'

/** One line of a wire, by its heights on the two nodes. */
export type WireLine = [fromY: number, toY: number]

/** An edge as it is drawn: a line for each field that it carries. */
export type Wire = EdgeKey & {
  id: string
  lines: WireLine[]
  /** Such as `category → topic`, one for each reason that the edge exists. */
  labels: string[]
  orderOnly: boolean
  /** An input that is ready long before its reader is. It is drawn faintly and does not shape the layout. */
  incidental: boolean
}

function lineOf(link: Link, from: Card, to: Card): { line: WireLine; label: string } {
  if (link.via === 'after') return { line: [HEADER_Y, HEADER_Y], label: `after ${link.from}` }
  const armAt = link.arm === undefined ? undefined : armY(from, from.arms.indexOf(link.arm))
  if (link.via === 'when') return { line: [armAt ?? HEADER_Y, HEADER_Y], label: `when ${link.arm}` }
  const field = fieldReadBy(link.source)
  const output = from.outputs.findIndex(({ name }) => name === field)
  const input = to.inputs.findIndex(({ path }) => path.every((key, i) => key === link.path[i]))
  const into = to.inputs[input]?.name ?? (to.arms.length > 0 ? 'condition' : formatPath(link.path.slice(-1)))
  return { line: [armAt ?? fieldY(from, output), fieldY(to, input)], label: `${field ?? 'result'} → ${into}` }
}

export function wiresOf(document: AgentDocument, cards: ReadonlyMap<string, Card>): Wire[] {
  const edges = edgesOf(document)
  const followers = new Set(edges.filter(({ from }) => from !== ENTRY).map(({ to }) => to))
  return edges.flatMap(({ links, ...edge }) => {
    const [from, to] = [cards.get(edge.from), cards.get(edge.to)]
    if (!from || !to) return []
    const drawn = links.map((link) => lineOf(link, from, to))
    return {
      ...edge,
      lines: [...new Map(drawn.map(({ line }) => [line.join(), line])).values()],
      labels: [...new Set(drawn.map(({ label }) => label))],
      orderOnly: links.every(({ via }) => via === 'after'),
      incidental: edge.from === ENTRY && (followers.has(edge.to) || (edge.to === EXIT && cards.size > 2)),
    }
  })
}

export const describeWire = ({ from, to, labels }: Wire) =>
  `${nodeLabel(from)} to ${nodeLabel(to)}: ${labels.join(', ')}`
