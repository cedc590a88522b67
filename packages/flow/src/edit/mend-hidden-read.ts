import type { Problem } from '../compile/problem.ts'
import { type AgentDocument, EXIT } from '../document/agent.ts'
import { isEqual } from '../json.ts'
import { pathsReadBy, stepNamedBy } from '../references/parse.ts'
import { referencesInText } from '../references/rewrite.ts'
import { valueIn } from './fill-port.ts'
import { readThroughOutputs, type StepTypes } from './read-through-outputs.ts'
import { attemptEdit } from './result.ts'
import type { Setting } from './scopes.ts'
import { findStep } from './steps.ts'

/** If the problem is a reference to a step within a group, the document in which that reads through outputs. */
export function mendHiddenRead(document: AgentDocument, problem: Problem, stepTypes: StepTypes) {
  const { code, step = EXIT, path, range } = problem
  const text = code === 'unknown-step' && path ? valueIn(document, step, path) : undefined
  const paths = typeof text === 'string' ? referencesInText(text).flatMap(pathsReadBy) : []
  const marked = paths.find((one) => isEqual(one.range, range))
  const name = marked && stepNamedBy(marked)
  if (name === undefined || !findStep(document, name)) return undefined
  const isOfReader = ({ reader }: Setting) => (reader?.step.name ?? EXIT) === step
  const mended = attemptEdit(() => readThroughOutputs(document, new Set([name]), stepTypes, isOfReader)).document
  return mended && valueIn(mended, step, path ?? []) !== text ? mended : undefined
}
