import { NumberMarks, NumberTooLargeError, parseJson } from '@skein/flow'

/** The SDK reads and writes JSON natively, so large whole numbers are marked strings for as long as it holds them. */
export const marks = new NumberMarks()

export const withMarks = <T>(value: T): T => JSON.parse(marks.stringify(value))
export const withoutMarks = <T>(value: T): T => parseJson<T>(marks.unmark(JSON.stringify(value)))

/** Codes of the errors that stand in for an answer that cannot be had. All lie outside JSON-RPC's reserved range. */
export const BROKE_OFF = -40_001
export const TOO_LARGE = -40_002
export const NUMBER_TOO_LARGE = -40_003
export const OLDER_TRANSPORT = -40_004

export function failedAnswer(id: unknown, code: number, message = 'No answer'): string {
  return JSON.stringify({ jsonrpc: '2.0', id, error: { code, message } })
}

/** A server's message as the SDK is to read it. What is not JSON is left for the SDK to refuse. */
export function markedMessage(text: string): string {
  try {
    return marks.stringify(parseJson(text))
  } catch (error) {
    if (!(error instanceof NumberTooLargeError)) return text
    return failedAnswer(JSON.parse(text).id, NUMBER_TOO_LARGE, error.message)
  }
}
