// The whole of @skein/flow would slow the start of each thread.
import { NumberMarks } from '@skein/flow'
import { parseIfJson } from '@skein/flow/json-text'
import { INTL } from './guest/intl.ts'
import { WEB_SOURCES } from './guest/web.ts'
import type { IntlService } from './intl-service.ts'
import { answerWebRequest } from './web-service.ts'

export type HostFunctions = Record<string, (request: string) => string | boolean | undefined>

/** All that the prelude can ask of the host. None of it reaches a file, the network or another job. */
export function hostFunctions(mark: string, intl: IntlService, log: (line: string) => void): HostFunctions {
  return {
    log: (line) => void log(JSON.parse(line)),
    intlSource: () => INTL,
    intl: (request) => replyOf(() => intl.answer(request)),
    webSource: (name) => WEB_SOURCES.get(name),
    web: (request) => replyOf(() => answerWebRequest(request)),
    hasLongNumber: (text) => /(?:^|[:,[])\s*-?\d{16}/.test(text),
    markNumbers: (quoted) =>
      replyOf(() => {
        // A text that is not JSON is left to QuickJS, which words the error.
        const marked = new NumberMarks(mark).stringify(parseIfJson(JSON.parse(quoted)) ?? null)
        return marked.includes(mark) && marked
      }),
  }
}

/** In the form that the prelude's `ask` reads. */
function replyOf(answer: () => unknown): string {
  try {
    return JSON.stringify({ value: answer() })
  } catch (error) {
    const { name, message } = error as Error
    return JSON.stringify({ error: name, message })
  }
}
