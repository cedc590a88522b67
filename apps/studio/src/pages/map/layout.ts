import dagre from '@dagrejs/dagre'
import type { Point } from '@skein/flow/edit'
import { type CallGraphNode, linksOf, reach } from '../../shared/agents/call-graph.ts'

export const CARD = { width: 216, height: 62 }
const GAP = { x: 72, y: 18, group: 64 }

/** Callers stand left of those they call. Unconnected groups, the largest first, fill rows shaped like a screen. */
export function layOut(agents: readonly CallGraphNode[]): Map<string, Point> {
  const { calls, callers } = linksOf(agents)
  const seen = new Set<string>()
  const groups = agents.flatMap(({ slug }) => {
    if (seen.has(slug)) return []
    const members = [...reach(slug, (each) => [...calls(each), ...callers(each)])]
    for (const member of members) seen.add(member)
    return [layOutGroup(members, calls)]
  })
  const area = groups.reduce((sum, { width, height }) => sum + (width + GAP.group) * (height + GAP.group), 0)
  const rowWidth = Math.max(1100, Math.sqrt(area * 2.4))

  const places = new Map<string, Point>()
  let [left, top, bottom] = [0, 0, 0]
  for (const { points, width, height } of groups.sort((a, b) => b.height - a.height || b.width - a.width)) {
    if (left > 0 && left + width > rowWidth) [left, top] = [0, bottom + GAP.group]
    for (const { slug, x, y } of points) places.set(slug, { x: left + x, y: top + y })
    left += width + GAP.group
    bottom = Math.max(bottom, top + height)
  }
  return places
}

function layOutGroup(members: string[], calls: (slug: string) => string[]) {
  // Nodes go by their index, since dagre keeps them in plain objects and `constructor` is a valid slug.
  const graph = new dagre.graphlib.Graph().setGraph({ rankdir: 'LR', ranksep: GAP.x, nodesep: GAP.y })
  const id = (slug: string) => String(members.indexOf(slug))
  for (const slug of members) graph.setNode(id(slug), { ...CARD })
  for (const slug of members) for (const callee of calls(slug)) graph.setEdge(id(slug), id(callee), {})
  dagre.layout(graph)
  const points = members.map((slug) => {
    const { x, y } = graph.node(id(slug))
    return { slug, x: x - CARD.width / 2, y: y - CARD.height / 2 }
  })
  return {
    points,
    width: Math.max(...points.map(({ x }) => x)) + CARD.width,
    height: Math.max(...points.map(({ y }) => y)) + CARD.height,
  }
}
