import { ArmAnalysis, newSpace } from '../compile/arm-analysis.ts'
import { NEVER } from '../compile/decision-diagrams.ts'
import { planOf, sortAllSteps } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { findStep, stepNames } from './steps.ts'

const armsIn = (document: AgentDocument, space = newSpace()) => new ArmAnalysis(sortAllSteps(planOf(document)), space)

export const canRun = (document: AgentDocument, step: string) => armsIn(document).runs(step) !== NEVER

/** The steps that an edit made run under other choices of arms. A step is skipped with what it reads, so this spreads. */
export function stepsRunningDifferently(before: AgentDocument, after: AgentDocument): string[] {
  const space = newSpace()
  const [old, now] = [armsIn(before, space), armsIn(after, space)]
  if (!now.isExact) return []
  return stepNames(after).filter((name) => findStep(before, name) && old.runs(name) !== now.runs(name))
}
