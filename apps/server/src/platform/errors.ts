import { describeProblem, errorsOf, formatPath, type Limits, limitMessage, type Problem } from '@skein/flow'
import { issueInWords, problemInWords } from '@skein/flow/wording'
import { isStoreFailure } from '@skein/store'
import type * as z from 'zod'

export type ErrorStatus = 400 | 401 | 403 | 404 | 409 | 413 | 415 | 422 | 424 | 429 | 500 | 502 | 503

/** A problem with a request. Unlike the compiler's, it may concern no agent. */
export type RequestProblem = Omit<Problem, 'agent'> & { agent?: string }

/** A refusal that the caller may read. REST shows it as a problem document, tRPC in the error's `data`. */
export class ApiError extends Error {
  readonly status: ErrorStatus
  readonly code: string
  /** Further members of the problem document. */
  readonly details: { problems?: RequestProblem[]; [member: string]: unknown }
  /** The message for the studio, where a field goes by its label and not by its key. */
  readonly inWords: string

  constructor(
    status: ErrorStatus,
    code: string,
    message: string,
    details: ApiError['details'] = {},
    inWords = message,
  ) {
    super(message)
    this.status = status
    this.code = code
    this.details = details
    this.inWords = inWords
  }
}

export const notFound = (message: string) => new ApiError(404, 'not-found', message)

export function limitExceeded(subject: string, name: keyof Limits, limits: Limits, status: 413 | 422 = 422): ApiError {
  return new ApiError(status, 'limit-exceeded', limitMessage(subject, name, limits), { limit: name })
}

export function invalidInput(faults: readonly { field: string; message: string }[]): ApiError {
  const problems = faults.map((fault): RequestProblem => ({ ...fault, code: 'invalid-input', severity: 'error' }))
  const lines = faults.map(({ field, message }) => (field ? `${field}: ${message}` : message))
  return new ApiError(422, 'invalid-input', summarize(lines), { problems }, summarize(faults.map(problemInWords)))
}

/** For problems that hold an error: 409 if all that is wrong is a broken caller, else 422. */
export function compileError(problems: readonly Problem[]): ApiError {
  const errors = errorsOf(problems)
  const own = errors.find((problem) => problem.code !== 'breaks-caller')
  const message = summarize(errors.map(describeProblem))
  const inWords = summarize(errors.map(problemInWords))
  return new ApiError(own ? 422 : 409, own?.code ?? 'breaks-caller', message, { problems: [...problems] }, inWords)
}

export function schemaError(error: z.ZodError): ApiError {
  return invalidInput(
    error.issues.flatMap((issue) => {
      const path = issue.path.filter((key) => typeof key !== 'symbol')
      if (issue.code !== 'unrecognized_keys') return { field: formatPath(path), message: issueInWords(issue) }
      return issue.keys.map((key) => ({ field: formatPath([...path, key]), message: 'Unknown key' }))
    }),
  )
}

/** For the name that something new is to be stored under. */
export function checkNewName(schema: z.ZodType, name: string): void {
  const issue = schema.safeParse(name).error?.issues[0]
  if (issue) throw invalidInput([{ field: 'name', message: issueInWords(issue) }])
}

/** What to tell the caller of an error that nobody meant to throw. Its own message stays in the log. */
export function faultOf(error: unknown): ApiError {
  return isStoreFailure(error)
    ? new ApiError(
        503,
        'store-unavailable',
        'The database failed. Check that it can be reached, and that its disk has room.',
      )
    : new ApiError(500, 'internal-error', 'Skein failed to answer this request. The server log has the cause.')
}

function summarize(lines: string[]): string {
  return lines.slice(0, 3).join('; ') + (lines.length > 3 ? ` (and ${lines.length - 3} more)` : '')
}
