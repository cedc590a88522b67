import type { Compiler } from '../compile/compiler.ts'
import { canName, planOf } from '../compile/plan.ts'
import { type AgentDocument, ENTRY, EXIT } from '../document/agent.ts'
import { own, type Path } from '../json.ts'
import { definitionOf } from '../kinds/index.ts'
import type { ReferencePath } from '../references/parse.ts'
import { mapStepTexts, replacePaths, type TextRewrite } from '../references/rewrite.ts'
import { ANY, type Type } from '../types/type.ts'
import { connect, refusalOfNode, type WiringResult } from './connect.ts'
import { mapOutputTexts } from './disconnect.ts'
import { type Edge, type EdgeKey, edgeId, edgesOf, fieldReadBy, fieldsCarried, isAmong } from './edges.ts'
import { addAfter, removeAfter, requireArm } from './gates.ts'
import { moveIntoGroup } from './move-steps.ts'
import { resultOf } from './ports.ts'
import { isWithin } from './scopes.ts'
import { findStep, updateStep } from './steps.ts'
import { loopValuesOf, type WireSource, type WiringContext } from './wire-source.ts'

const isLike = (a: Type, b: Type) => a.type === b.type || a.type === 'any' || b.type === 'any'

/** Points `to`'s references at the new step wherever that gives a value of the same type. */
function reroute(
  document: AgentDocument,
  { from, to, loop, links }: Edge,
  name: string,
  compiler: Compiler,
): AgentDocument {
  const checked = compiler.check(document)
  const offered = Object.entries(resultOf(checked, name).fields ?? {})
  const given = (loop ? loopValuesOf(checked, from)[loop] : resultOf(checked, from)) ?? ANY
  const replace = (path: ReferencePath, at: Path) => {
    const field = fieldReadBy(path)
    const isMember = path.root === 'item' && path.segments.length === 0
    if (!isAmong(links, path, at) || path.root === 'error' || (field === undefined && !isMember)) return undefined
    const type = field === undefined ? given : (own(given.fields, field) ?? ANY)
    const deeper = path.segments.slice(path.root === 'input' || path.root === 'item' ? 1 : 2)
    const alike = offered.filter(([, other]) => isLike(type, other)).map(([key]) => key)
    const next = alike.find((key) => key === field) ?? (deeper.length === 0 && alike[0])
    return next ? { root: 'step' as const, segments: [name, next, ...deeper] } : undefined
  }
  const rewrite: TextRewrite = (text, at) => replacePaths(text, (path) => replace(path, at))
  if (to === EXIT) return mapOutputTexts(document, rewrite)
  return updateStep(document, to, (step) => mapStepTexts(step, rewrite))
}

/** Whether the edge ends at the outputs of the agent or of a group, which wait for nothing and only read. */
const endsAtOutputs = ({ links }: Edge) => links.every(({ path }) => path[0] === 'outputs')

/** The step must stand where it sees the edge's start and the edge's end sees it, which is so beside that end. */
function bringBetween(document: AgentDocument, edge: Edge, name: string, context: WiringContext): WiringResult {
  const { byName } = planOf(document)
  const [source, step, target] = [edge.from, name, edge.to].map((node) => byName.get(node))
  const scope = endsAtOutputs(edge) ? target : target?.group
  const seesStart = !source || (step && (edge.loop ? isWithin(step, source) : canName(step.group, source)))
  return step && seesStart && canName(scope, step)
    ? { document }
    : moveIntoGroup(document, [name], scope?.step.name, context)
}

/** Puts a step between an edge's ends: it takes what the edge carried, and the edge's target follows it. */
export function insertOnEdge(given: AgentDocument, key: EdgeKey, name: string, compiler: Compiler): WiringResult {
  const edge = edgesOf(given).find(({ id }) => id === edgeId(key))
  if (!edge || !findStep(given, name)) return { refusal: 'Only a step can be put on an edge' }
  const { from, to, arm, loop } = edge
  const contextOf = (document: AgentDocument) => ({ checked: compiler.check(document), agents: compiler })
  const placed = bringBetween(given, edge, name, contextOf(given))
  const { document } = placed
  if (!document) return placed
  const refusal = refusalOfNode(document, { node: from, loop }, name) ?? refusalOfNode(document, { node: name }, to)
  if (refusal) return { refusal }

  const context = contextOf(document)
  const sources: WireSource[] =
    arm === undefined ? fieldsCarried(edge).map((field) => ({ node: from, field, loop })) : [{ node: from, arm }]
  let next = sources.reduce((now, source) => connect(now, source, { node: name }, context).document ?? now, document)
  if (next === document && from !== ENTRY && !loop) next = updateStep(next, name, (step) => addAfter(step, from))

  const inserted = findStep(next, name)
  const firstArm = inserted && definitionOf(inserted).arms?.of(inserted)[0]
  const fed = next
  if (firstArm === undefined && arm === undefined) next = reroute(next, edge, name, compiler)
  if (endsAtOutputs(edge))
    return next === fed ? { refusal: `${name} gives nothing that can stand in here` } : { document: next }
  const follows = next !== fed
  return {
    document: updateStep(next, to, (step) => {
      const released = removeAfter(step, (other) => other === from)
      if (firstArm !== undefined) return requireArm(released, name, firstArm)
      return follows ? released : addAfter(released, name)
    }),
  }
}
