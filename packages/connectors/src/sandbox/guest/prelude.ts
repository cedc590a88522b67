import { CONSOLE } from './console.ts'
import { EXACT_JSON } from './exact-json.ts'
import { INTL_ON_FIRST_USE } from './intl.ts'
import { RANDOM } from './random.ts'
import { WRITE_RESULT } from './result.ts'
import { WEB_ON_FIRST_USE } from './web.ts'

/**
 * Runs inside QuickJS, before the author's code, so what it captures cannot have been replaced. `host` holds the
 * functions of `hostFunctions`. It gives `run(main, inputJson, maxLength)`, a promise of a `GuestResult` as JSON, followed by
 * a line that holds the result. Only JSON text crosses the border, which keeps NUL characters and lone surrogates whole.
 */
export const PRELUDE = `(host, mark, seed) => {
  const { parse, stringify } = JSON
  const errors = { RangeError, SyntaxError, TypeError }
  const compile = eval
  const define = (holder, name, value) =>
    Object.defineProperty(holder, name, { value, writable: true, configurable: true })
  const defineOnFirstUse = (name, load) =>
    Object.defineProperty(globalThis, name, {
      get: () => load()[name],
      set: (value) => define(globalThis, name, value),
      configurable: true,
    })
  const ask = (service, request) => {
    const reply = parse(service(request))
    if (reply.error) throw define(new (errors[reply.error] ?? Error)(reply.message), 'name', reply.error)
    return reply.value
  }
  ${EXACT_JSON}
  ${CONSOLE}
  ${INTL_ON_FIRST_USE}
  ${WEB_ON_FIRST_USE}
  ${RANDOM}
  ${WRITE_RESULT}

  return async (main, input, maxLength) => {
    let value
    try {
      value = await main(parseMarked(input))
    } catch (error) {
      return stringify({ type: 'threw', message: cut(show(error)), stack: cut(show(error?.stack ?? '')) })
    }
    try {
      const json = writeResult(value)
      if (json === undefined) return '{"type":"returned"}'
      return json.length > maxLength ? '{"type":"too-large"}' : '{"type":"returned"}\\n' + json
    } catch (error) {
      return stringify({ type: 'not-json', message: cut(show(error?.message ?? error)) })
    }
  }
}`

export type GuestResult =
  | { type: 'returned' }
  | { type: 'too-large' }
  | { type: 'threw'; message: string; stack: string }
  | { type: 'not-json'; message: string }
