import { ArmAnalysis, newSpace } from '../compile/arm-analysis.ts'
import { planOf, sortSteps } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'

/** A document in which some steps run only if another has, as if they were still inside their sub-agent. */
export type Nested = { document: AgentDocument; onlyWith?: ReadonlyMap<string, string> }

/** The first step or output that the two documents would skip under different choices of arms, as words for a refusal. */
export function firstDifference(before: Nested, after: Nested): string | undefined {
  const space = newSpace({ ifByStep: true })
  const [old, now] = [before, after].map(({ document, onlyWith }) => {
    const plan = planOf(document)
    const { sorted, stuck } = sortSteps(plan)
    return { plan, stuck, arms: new ArmAnalysis(sorted, space, onlyWith) }
  })
  if (!old || !now || now.stuck.length > 0 || !now.arms.isExact) return 'the steps'
  const step = [...old.plan.byName.keys()].find(
    (name) => now.plan.byName.has(name) && old.arms.runs(name) !== now.arms.runs(name),
  )
  if (step) return `the step ${step}`
  for (const [name, { template, references }] of old.plan.outputs) {
    // A lone reference gives null whether it is skipped or null.
    if (template.type === 'reference') continue
    const present = (side: typeof old, found = references) => side.arms.present(found.map(({ reference }) => reference))
    if (present(old) !== present(now, now.plan.outputs.get(name)?.references)) return `the output ${name}`
  }
  return undefined
}
