import { ArmAnalysis, newSpace } from '../compile/arm-analysis.ts'
import type { ParsedSlot } from '../compile/parsed-step.ts'
import { type Plan, planOf, sortAllSteps } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'

/** A document in which some steps run only if another has, as if they were still inside their sub-agent. */
export type Nested = { document: AgentDocument; onlyWith?: ReadonlyMap<string, string> }

/**
 * The first step or output that the two documents would skip in different cases, as words for a refusal. Either of two
 * proofs will do. One takes each step's `if` for a choice of its own, and so holds when that reads its values under
 * other names. The other knows which conditions are the same.
 */
export function firstDifference(before: Nested, after: Nested): string | undefined {
  return differenceIn(newSpace({ ifByStep: true }), before, after) && differenceIn(newSpace(), before, after)
}

function differenceIn(space: ReturnType<typeof newSpace>, ...sides: Nested[]): string | undefined {
  const [old, now] = sides.map(({ document, onlyWith }) => {
    const plan = planOf(document)
    const sorted = sortAllSteps(plan)
    return { plan, isStuck: sorted.length < plan.all.length, arms: new ArmAnalysis(sorted, space, onlyWith) }
  })
  if (!old || !now || now.isStuck || !now.arms.isExact) return 'the steps'
  const kept = [...old.plan.byName.keys()].filter((name) => now.plan.byName.has(name))
  const step = kept.find((name) => old.arms.runs(name) !== now.arms.runs(name))
  if (step) return `the step ${step}`
  for (const group of [undefined, ...kept]) {
    const [was, is] = [outputsOf(old.plan, group), outputsOf(now.plan, group)]
    for (const [name, output] of (is && was) ?? []) {
      const present = ({ arms }: typeof old, slot: ParsedSlot | undefined) => {
        const references = slot?.references.map(({ reference }) => reference) ?? []
        return space.diagrams.all([arms.runs(group ?? ''), arms.present(references)])
      }
      if (!isNullEitherWay(output) && present(old, output) !== present(now, is?.get(name)))
        return `the output ${name}${group ? ` of ${group}` : ''}`
    }
  }
  return undefined
}

const outputsOf = (plan: Plan, group: string | undefined) =>
  (group === undefined ? plan : plan.byName.get(group)?.inside)?.outputs

/** A lone reference gives null whether it is skipped or null. A filter's argument that is null gives something else. */
export const isNullEitherWay = ({ template, references }: ParsedSlot) =>
  template.type === 'reference' && references.length === 1
