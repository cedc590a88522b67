import type { AgentDocument } from '../document/agent.ts'
import type { Slot } from '../kinds/definition.ts'
import type { Type } from '../types/type.ts'
import { checkDeclaredOutputs } from './declared-outputs.ts'
import { checkNearReferences } from './near-references.ts'
import { planOf } from './plan.ts'
import { type Problem, reporter } from './problem.ts'
import type { ReadDocument } from './read.ts'
import type { ReferenceScope } from './reference-types.ts'
import { ScopeCheck } from './scope-check.ts'
import { checkDefaults, type Signature, type Surroundings } from './step-check.ts'

export type Checked = Signature & {
  /** The part of the document that could be read. It is the whole, and the same object, if that was sound. */
  document: AgentDocument
  problems: Problem[]
  /** The type of each step's result. */
  stepTypes: ReadonlyMap<string, Type>
  /** What a reference in this slot of a step, or of the outputs, can see. */
  placeOf(step: string | undefined, slot: Slot): ReferenceScope
}

/** Every check within one document. What it needs of the organization is checked by the `Compiler`. */
export function checkAgent(read: ReadDocument, surroundings: Surroundings, isStored = false): Checked {
  const { document } = read
  const problems = [...read.problems]
  const inputs = document.inputs ?? {}
  checkDefaults(inputs, ['inputs'], reporter(problems, document))
  const check = new ScopeCheck(read, surroundings, isStored, problems)
  const outputs = check.scope(planOf(document), { group: undefined, loop: {}, isTrial: false })
  if (!isStored) checkLikelyMistakes(document, check, problems)
  const { stepTypes } = check.agent
  return { document, problems, inputs, outputs, stepTypes, placeOf: (step, slot) => check.placeOf(step, slot) }
}

/** It comes last: text that only looks like a reference makes no edge, so the step that it means may have had no type before. */
function checkLikelyMistakes(document: AgentDocument, check: ScopeCheck, problems: Problem[]): void {
  const { all, outputs } = planOf(document)
  const holders = [
    ...all.map(({ step, slots, inside }) => ({ name: step.name, slots, outputs: inside?.outputs })),
    { name: undefined, slots: outputs, outputs },
  ]
  for (const { name, slots, outputs } of holders) {
    const report = reporter(problems, document, name)
    for (const parsed of slots.values()) checkNearReferences(parsed, check.placeOf(name, parsed.slot), report)
    if (outputs) checkDeclaredOutputs(outputs.values(), report)
  }
}
