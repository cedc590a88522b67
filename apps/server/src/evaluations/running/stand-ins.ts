import { documentsInTree, enclosing, isAgentRun, lineageOf, type SpanNode, spansBelow } from '@skein/engine'
import { advice, allSteps, needsOf, type Step } from '@skein/flow'
import type { CallTree } from '../../agents/registry/call-tree.ts'
import { invalidInput } from '../../platform/errors.ts'
import { isNamedForEmbedding } from '../../resources/models/chat-models.ts'
import type { Org } from '../context.ts'

/** Each place where a step names a model: its own, a delegation template's, or an inline one. */
export const modelsNamedBy = (step: Step) => needsOf(step).filter(({ kind }) => kind === 'model')

/** The steps of a run, each once, in which a stand-in was asked. A delegated task counts as the step that gave it. */
export function stepsWithStandIns(top: SpanNode | undefined): { agent: string; step: string }[] {
  const found = new Map<string, { agent: string; step: string }>()
  for (const call of top ? spansBelow(top) : []) {
    if (!call.notes.standsInFor) continue
    const lineage = lineageOf(call)
    const run = lineage.findLast(isAgentRun)
    const step = lineage.findLast((span) => span.type === 'step' && enclosing(span, 'run') === run)
    if (run && step) found.set(`${run.name}/${step.name}`, { agent: run.name, step: step.name })
  }
  return [...found.values()]
}

/**
 * Refuses names that cannot be meant, and gives those that no step uses. They are no fault, since one set of stand-ins may
 * serve several agents or revisions. A revision may still name a model that has been deleted.
 */
export async function checkStandIns(org: Org, tree: CallTree, models: Record<string, string> = {}): Promise<string[]> {
  const pairs = Object.entries(models)
  if (pairs.length === 0) return []
  const named = documentsInTree(tree).flatMap(allSteps).flatMap(modelsNamedBy)
  const used = new Set(named.map(({ name }) => name))
  const stored = await org.app.models.stored.get(org)
  const unknown = (name: string) => `There is no model named ${name}.${advice(name, [...stored.keys()])}`

  function faultOf(name: string, other: string): string | undefined {
    if (!used.has(name) && !stored.has(name)) return unknown(name)
    const standIn = stored.get(other)
    if (!standIn) return unknown(other)
    if (used.has(name) && isNamedForEmbedding(standIn.settings))
      return `${other} is an embedding model, which cannot answer a prompt`
  }
  // The search for a near name is dear, so it ends at the first fault.
  for (const [name, other] of pairs) {
    const message = faultOf(name, other)
    if (message) throw invalidInput([{ field: `models.${name}`, message }])
  }
  return Object.keys(models).filter((name) => !used.has(name))
}
