import { StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js'
import { CallError } from '@skein/engine'
import { DEFAULT_LIMITS, limitMessage, valueAt } from '@skein/flow'
import { innermostCause } from '../models/innermost-cause.ts'
import { NonMcpResponse } from './guarded-fetch.ts'
import { ReplyTooLarge } from './lines.ts'
import { BROKE_OFF, marks, NUMBER_TOO_LARGE, TOO_LARGE } from './messages.ts'

const LONGEST_MESSAGE = 1000
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/

/** The server has forgotten the session and refused the request unread, so it is safe to send on a new one. */
export class SessionLost extends CallError {}

export type FailureContext = {
  server: string
  resultBytes: number
  stderr: string
  isClosed: boolean
  hasEffect: boolean
  /** `accepted` is a call that the server took up as a task. Whatever fails after that, the tool may have run. */
  progress: 'unsent' | 'sent' | 'accepted'
}

/** What to tell the run, and whether the session can take further calls. */
export function failureOf(error: unknown, how: FailureContext): { failure: CallError; isSessionSound: boolean } {
  const subject = `The MCP server "${how.server}"`
  const code = error instanceof McpError ? error.code : undefined
  const cause = innermostCause(error)
  const said = shortened(cause.message.replaceAll(marks.mark, ''))
  const keepingSession = (failure: CallError) => ({ failure, isSessionSound: true })
  const endingSession = (failure: CallError) => ({ failure, isSessionSound: false })

  if (code === TOO_LARGE || error instanceof ReplyTooLarge) return keepingSession(tooLarge(how.server, how.resultBytes))
  if (code === NUMBER_TOO_LARGE) {
    return keepingSession(
      new CallError('mcp-error', `${subject}'s reply was refused: ${said.replace(/^MCP error \S+ /, '')}`),
    )
  }

  const detail = shortened(`${said} ${how.stderr}`.trim())
  const isLate = code === ErrorCode.RequestTimeout && valueAt(error, ['data', 'timeout']) !== undefined
  const unanswered = how.hasEffect
  if (how.progress !== 'unsent' && isLate) {
    return endingSession(new CallError('timeout', `${subject} did not answer in time`, { unanswered }))
  }
  const answer = httpAnswerOf(error, detail)
  if (how.progress === 'accepted') {
    const message = `${subject} began the task, and its result could not be had: ${answer ? `it ${answer.text}` : detail}`
    return endingSession(new CallError('mcp-error', message, { unanswered }))
  }

  const isSent = how.progress === 'sent'
  if (isSent && code !== undefined && code !== BROKE_OFF && !how.isClosed) {
    return keepingSession(new CallError('mcp-error', `${subject} refused: ${said}`, { turnedDown: true }))
  }
  if (answer) {
    const isLost = answer.status === 404 || (answer.status === 400 && /session|initiali[sz]ed/i.test(detail))
    const message = `${subject} ${answer.text}`
    if (isSent && isLost) return endingSession(new SessionLost('mcp-error', message))
    return endingSession(
      new CallError('mcp-error', message, { unanswered: isSent && unanswered && answer.status < 300 }),
    )
  }
  if (!isSent || NEVER_SENT.test(String(valueAt(cause, ['code'])))) {
    return endingSession(new CallError('mcp-error', `${subject} could not be reached: ${detail}`))
  }
  const why = code === BROKE_OFF ? 'its reply broke off' : detail
  return endingSession(new CallError('mcp-error', `${subject} gave no answer: ${why}`, { unanswered }))
}

export function tooLarge(server: string, resultBytes: number): CallError {
  const limits = { ...DEFAULT_LIMITS, resultBytes }
  return new CallError('limit-exceeded', limitMessage(`The MCP server "${server}"'s reply`, 'resultBytes', limits))
}

function httpAnswerOf(error: unknown, detail: string): { status: number; text: string } | undefined {
  const status =
    error instanceof NonMcpResponse ? error.status : error instanceof StreamableHTTPError ? (error.code ?? 0) : 0
  if (status <= 0) return undefined
  if (error instanceof NonMcpResponse && error.isWebPage) {
    const advice = status < 500 ? '. Check its address, and whether it asks for a sign-in' : ''
    return { status, text: `answered ${status} with a web page, not with MCP${advice}` }
  }
  const body = error instanceof NonMcpResponse ? detail : detail.replace(/^.*?endpoint:\s*/, '')
  const advice = status === 401 ? '. If it signs in with OAuth, Connect on the Connections page may mend this' : ''
  return { status, text: `answered ${status}${body && `: ${body}`}${advice}` }
}

/** Drops the word at the cut, because half of a secret would no longer be recognised and hidden. */
function shortened(text: string): string {
  return text.length > LONGEST_MESSAGE ? text.slice(0, LONGEST_MESSAGE).replace(/[^\s"]*$/, '…') : text
}

/** The last of what a program printed, cut between words for the same reason. */
export function endOf(text: string): string {
  return text.length > LONGEST_MESSAGE / 2 ? text.slice(-LONGEST_MESSAGE / 2).replace(/^[^\s"]*/, '…') : text
}
