import { describeProblem, type Problem } from '@skein/flow'
import { describeItem, PARTS } from '@skein/server/bundle'
import type { Outgoing } from '../folder/outgoing.ts'
import { findingAt } from '../folder/parts.ts'
import { count, plain } from '../output/plain.ts'
import { formatFinding } from '../project/findings.ts'
import { findingOf } from '../project/sources.ts'
import { ServerRefusal } from './client.ts'

type Said = Pick<Problem, 'severity' | 'message'> & { code: string }

/** The server begins what it says of a part with that part, and then with the setting if one is at fault. */
export function placeInPart({ code, severity, message }: Said, { parts }: Outgoing): string | undefined {
  const subjectOf = (part: Outgoing['parts'][number]) => `${describeItem(part).replace('the', 'The')}: `
  const part = parts.find((one) => message.startsWith(subjectOf(one)))
  if (!part) return undefined
  const [, field = '', rest = ''] = /^(?:(\S+): )?(.*)$/s.exec(message.slice(subjectOf(part).length)) ?? []
  return formatFinding(findingAt(part, { code, severity, field, message: rest }))
}

/** Prints each at its place in a file, where it has one. */
export function reportProblems(problems: Problem[], outgoing: Outgoing): void {
  for (const problem of problems) {
    const source = outgoing.sources.find(({ slug }) => slug === problem.agent)
    const inAgent = () =>
      source ? formatFinding(findingOf(source, problem)) : `${problem.code}: ${describeProblem(problem)}`
    console.error(plain(placeInPart(problem, outgoing) ?? inAgent()))
  }
}

const refusesParts = ({ problems }: ServerRefusal) =>
  problems.some(({ field, message }) => PARTS.some((key) => key === field) && message === 'Unknown key')

/** Prints the problems of a refusal, and gives the error to end with. */
export function explainRefusal(error: unknown, outgoing: Outgoing): unknown {
  if (!(error instanceof ServerRefusal)) return error
  if (refusesParts(error)) {
    const lines = outgoing.parts.map((part) => `  ${describeItem(part)}, in ${part.file}`)
    const remedy = 'Upgrade it, or use --agents-only to send the agents without them.'
    return new Error(
      ['Nothing changed: the server is of an earlier release, which cannot take', ...lines, remedy].join('\n'),
    )
  }
  if (error.code === 'gate-failed')
    return new Error(`${error.message}\nNothing changed. --dry-run says what each gate needs.`)
  if (error.problems.length === 0) return error
  reportProblems(error.problems, outgoing)
  return new Error(`Nothing changed: the server found ${count(error.problems.length, 'problem')}`)
}
