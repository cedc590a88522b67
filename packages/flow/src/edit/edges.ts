import { type Link, linksOf } from '../compile/links.ts'
import type { LoopValue } from '../compile/loop-owner.ts'
import { type AgentDocument, ENTRY } from '../document/agent.ts'
import { isEqual, type Path } from '../json.ts'
import { type ReferencePath, stepNamedBy } from '../references/parse.ts'

/** All that one node takes from another. What depends on an arm, or on a value of a group's loop, is an edge of its own. */
export type EdgeKey = { from: string; to: string; arm?: string; loop?: LoopValue }
export type Edge = EdgeKey & { id: string; links: Link[] }

export const edgeId = ({ from, to, arm, loop }: EdgeKey) =>
  `${from}${arm === undefined ? '' : `.${arm}`}${loop ? `:${loop}` : ''}->${to}`

export function edgesOf(document: AgentDocument): Edge[] {
  const edges = new Map<string, Edge>()
  for (const link of linksOf(document)) {
    const { from, to, loop } = link
    const key = { from, to, arm: link.via === 'after' ? undefined : link.arm, ...(loop && { loop }) }
    const id = edgeId(key)
    const edge = edges.get(id)
    if (edge) edge.links.push(link)
    else edges.set(id, { ...key, id, links: [link] })
  }
  return [...edges.values()]
}

/** Whether the path, which stands at `at` in its step, is what one of the links stands for. */
export const isAmong = (links: Link[], { range }: ReferencePath, at: Path) =>
  links.some((link) => link.via === 'reference' && isEqual(link.path, at) && isEqual(link.source.range, range))

/** The node that a path reads, if it reads one. */
export const nodeReadBy = (path: ReferencePath) => (path.root === 'input' ? ENTRY : stepNamedBy(path))

/** The field of that node, or nothing where the path reads its whole result. */
export function fieldReadBy({ root, segments }: ReferencePath): string | undefined {
  const field = segments[root === 'input' || root === 'item' ? 0 : 1]
  return typeof field === 'string' ? field : undefined
}

/** The fields that an edge carries, each once. `undefined` stands for the whole result. */
export function fieldsCarried({ links }: Edge): (string | undefined)[] {
  return [...new Set(links.flatMap((link) => (link.via === 'reference' ? [fieldReadBy(link.source)] : [])))]
}
