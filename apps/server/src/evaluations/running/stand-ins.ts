import { documentsInTree, enclosing, isAgentRun, lineageOf, type SpanNode, spansBelow } from '@skein/engine'
import { allSteps, didYouMean, needsOf, type Step } from '@skein/flow'
import type { CallTree } from '../../agents/registry/call-tree.ts'
import { invalidInput } from '../../platform/errors.ts'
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

/** A name that is misspelt would replace nothing, and the evaluation would seem to measure the stand-in. */
export async function checkStandIns(org: Org, tree: CallTree, models: Record<string, string> = {}): Promise<void> {
  const pairs = Object.entries(models)
  if (pairs.length === 0) return
  const named = documentsInTree(tree).flatMap(allSteps).flatMap(modelsNamedBy)
  const used = [...new Set(named.map(({ name }) => name))]
  const known = [...(await org.app.models.stored.get(org)).keys()]

  function faultOf(name: string, other: string): string | undefined {
    if (!used.includes(name)) {
      const hint = didYouMean(name, used) || (used.length > 0 ? ` They use ${used.join(', ')}.` : '')
      return `No step of ${tree.agent.document.slug} or of its sub-agents uses the model ${name}.${hint}`
    }
    return known.includes(other) ? undefined : `There is no model named ${other}.${didYouMean(other, known)}`
  }
  // The search for a near name is dear, so it ends at the first fault.
  for (const [name, other] of pairs) {
    const message = faultOf(name, other)
    if (message) throw invalidInput([{ field: `models.${name}`, message }])
  }
}
