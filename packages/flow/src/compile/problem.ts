import type { AgentDocument } from '../document/agent.ts'
import { formatPath, type Path } from '../json.ts'
import { describePath } from '../wording/places.ts'
import { planOf } from './plan.ts'

export type ProblemCode =
  | 'invalid-document'
  | 'duplicate-step'
  | 'bad-reference'
  | 'misplaced-secret'
  | 'ungated-approval'
  | 'unknown-step'
  | 'unknown-field'
  | 'unknown-arm'
  | 'unknown-agent'
  | 'unknown-model'
  | 'unknown-knowledge'
  | 'unknown-server'
  | 'unknown-connection'
  | 'unknown-operation'
  | 'invalid-sql'
  | 'unknown-secret'
  | 'unknown-variable'
  | 'type-mismatch'
  | 'missing-input'
  | 'cycle'
  | 'breaks-caller'
  | 'breaks-trigger'
  | 'breaks-dataset'
  | 'gate-not-checked'
  | 'loses-history'
  | 'maybe-skipped'
  | 'never-runs'
  | 'empty-value'
  | 'filter-outside'
  | 'not-a-reference'
  | 'deep-nesting'
  | 'limit-exceeded'
  | 'invalid-input'

export type Problem = {
  code: ProblemCode
  severity: 'error' | 'warning'
  agent: string
  step?: string
  /** `path` as text, such as `input.question`. */
  field?: string
  /** `path` as the studio's labels, such as "Parameters › question". */
  place?: string
  message: string
  /** Where the problem is: within the step if there is one, else within the document. */
  path?: Path
  /** The characters at fault, within the string at `path`. */
  range?: Range
  /** Replacing `range` (or, without one, the whole value) by `text` uses the nearest name. */
  fix?: { range?: Range; text: string }
  /** The format has no such key as the last of `path`, so removing it mends the problem. */
  unknownKey?: true
  /** With `unknown-variable`: the name that is missing. */
  variable?: string
}

export type Range = [start: number, end: number]

/** The members of a problem that say where it is. `holder` is the step or document that the path starts in. */
export function locate(path: Path, holder: unknown): Pick<Problem, 'path' | 'field' | 'place'> {
  return path.length > 0 ? { path, field: formatPath(path), place: describePath(path, holder) } : { path }
}

export type ReportProblem = (code: ProblemCode, path: Path, message: string, more?: Partial<Problem>) => void

export function reporter(problems: Problem[], document: AgentDocument, step?: string): ReportProblem {
  return (code, path, message, more) => {
    const holder = step === undefined ? document : planOf(document).byName.get(step)?.step
    problems.push({
      code,
      severity: 'error',
      agent: document.slug,
      ...(step !== undefined && { step }),
      ...locate(path, holder),
      message,
      ...more,
    })
  }
}

export function errorsOf(problems: readonly Problem[]): Problem[] {
  return problems.filter((problem) => problem.severity === 'error')
}

/** The warnings of a deploy that leaves a trigger, a dataset or a conversation behind. */
export function leftBehindIn(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ code }) => ['breaks-trigger', 'breaks-dataset', 'loses-history'].includes(code))
}

/** One line that names the agent, the step, the field and the cause. */
export function describeProblem({ agent, step, field, message }: Problem): string {
  return `${[agent, step && `step ${step}`, field].filter(Boolean).join(', ')}: ${message}`
}
