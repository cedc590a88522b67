import {
  Compiler,
  DEFAULT_LIMITS,
  describeProblem,
  errorsOf,
  isObject,
  limitMessage,
  nestsDeeperThan,
  type Problem,
  parseDocumentText,
  pathOfProblem,
  rangeInYaml,
  readYamlDocuments,
} from '@skein/flow'
import * as z from 'zod'
import { messageOf } from '../../ui/format.ts'

export type YamlFault = { from: number; to: number; message: string }

const placedError = z.object({ pos: z.tuple([z.number(), z.number()]) })

/** The draft that a text stands for, or why it stands for none. Any mapping will do: the compiler finds the rest. */
export function readYaml(text: string, slug: string): { draft: unknown; fault?: undefined } | { fault: YamlFault } {
  const fault = (message: string, [from, to] = [0, 0]) => ({
    fault: { from: Math.min(from, text.length), to: Math.min(to, text.length), message },
  })
  if (text.length > DEFAULT_LIMITS.requestBytes) return fault(limitMessage('The text', 'requestBytes', DEFAULT_LIMITS))
  try {
    const draft = parseDocumentText(text)
    if (!isObject(draft)) return fault('An agent is a mapping that begins with format: 1')
    if (nestsDeeperThan(draft, DEFAULT_LIMITS.jsonDepth))
      return fault(limitMessage('The text', 'jsonDepth', DEFAULT_LIMITS))
    if (draft.slug === slug) return { draft }
    const at = Math.max(0, text.search(/^slug:/m))
    return fault(`The slug must stay ${slug}. For another slug, duplicate the agent`, [at, at + 'slug'.length])
  } catch (error) {
    return fault(messageOf(error), placedError.safeParse(error).data?.pos)
  }
}

/** The draft's problems, each at its place in a text that stands for the draft. */
export function problemsInYaml(text: string, draft: unknown, problems: readonly Problem[]) {
  const [document] = problems.length > 0 ? readYamlDocuments(text) : []
  if (!document) return []
  return problems.map((problem) => {
    const [from, to] = rangeInYaml(document, text, pathOfProblem(problem, draft), problem.range)
    return { from, to, severity: problem.severity, message: problem.message }
  })
}

/** The fault in a draft's shape that keeps the canvas from drawing it. */
export function whyUndrawable(draft: unknown): string {
  const errors = errorsOf(new Compiler({ agents: [], models: [], knowledge: [], mcpServers: [] }).check(draft).problems)
  const first = errors.find(({ code }) => code === 'invalid-document' || code === 'duplicate-step') ?? errors[0]
  return first ? describeProblem({ ...first, agent: '' }) : 'This is not the shape of an agent'
}
