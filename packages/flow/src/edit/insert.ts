import type { Compiler } from '../compile/compiler.ts'
import { type AgentDocument, ENTRY, EXIT } from '../document/agent.ts'
import { own } from '../json.ts'
import { definitionOf } from '../kinds/index.ts'
import { type ReferencePath, stepNamedBy } from '../references/parse.ts'
import { mapStepTexts, replacePaths } from '../references/rewrite.ts'
import { ANY, type Type } from '../types/type.ts'
import { connect, refusalOfNode, type WiringResult } from './connect.ts'
import { mapOutputTexts } from './disconnect.ts'
import { type EdgeKey, edgeId, edgesOf, fieldReadBy, fieldsCarried, nodeReadBy } from './edges.ts'
import { addAfter, removeAfter, requireArm } from './gates.ts'
import { resultOf } from './ports.ts'
import { findStep, updateStep } from './steps.ts'
import type { WireSource } from './wire-source.ts'

const isLike = (a: Type, b: Type) => a.type === b.type || a.type === 'any' || b.type === 'any'

/** Points `to`'s references at the new step wherever that gives a value of the same type. */
function reroute(document: AgentDocument, { from, to }: EdgeKey, name: string, compiler: Compiler): AgentDocument {
  const checked = compiler.check(document)
  const offered = Object.entries(resultOf(checked, name).fields ?? {})
  const replace = (path: ReferencePath) => {
    const field = fieldReadBy(path)
    if (nodeReadBy(path) !== from || path.root === 'error' || field === undefined) return undefined
    const type = own(resultOf(checked, from).fields, field) ?? ANY
    const deeper = path.segments.slice(stepNamedBy(path) === undefined ? 1 : 2)
    const alike = offered.filter(([, other]) => isLike(type, other)).map(([key]) => key)
    const next = alike.includes(field) ? field : deeper.length === 0 && alike[0]
    return next ? { root: 'step' as const, segments: [name, next, ...deeper] } : undefined
  }
  const rewrite = (text: string) => replacePaths(text, replace)
  if (to === EXIT) return mapOutputTexts(document, rewrite)
  return updateStep(document, to, (step) => mapStepTexts(step, rewrite))
}

/** Puts a step between an edge's ends: it takes what the edge carried, and the edge's target follows it. */
export function insertOnEdge(document: AgentDocument, key: EdgeKey, name: string, compiler: Compiler): WiringResult {
  const edge = edgesOf(document).find(({ id }) => id === edgeId(key))
  if (!edge || !findStep(document, name)) return { refusal: 'Only a step can be put on an edge' }
  const { from, to, arm } = edge
  const refusal = refusalOfNode(document, { node: from }, name) ?? refusalOfNode(document, { node: name }, to)
  if (refusal) return { refusal }

  const context = { checked: compiler.check(document), agents: compiler }
  const sources: WireSource[] =
    arm === undefined ? fieldsCarried(edge).map((field) => ({ node: from, field })) : [{ node: from, arm }]
  let next = sources.reduce((now, source) => connect(now, source, { node: name }, context).document ?? now, document)
  if (next === document && from !== ENTRY) next = updateStep(next, name, (step) => addAfter(step, from))

  const inserted = findStep(next, name)
  const firstArm = inserted && definitionOf(inserted).arms?.of(inserted)[0]
  const fed = next
  if (firstArm === undefined && arm === undefined) next = reroute(next, edge, name, compiler)
  if (to === EXIT)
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
