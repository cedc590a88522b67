const LOG_LINES = 200
const LINE_CHARACTERS = 2_000

/** Part of the prelude: `console`, which names the values that JSON would turn into `null` or `{}`. */
export const CONSOLE = `
  const isInvalidDate = (value) => value instanceof Date && Number.isNaN(value.getTime())
  function readable(key, value) {
    if (value instanceof Map || value instanceof Set) return [...value]
    if (value instanceof Error || value instanceof RegExp) return String(value)
    if (value?.[Symbol.toStringTag] === 'URLSearchParams') return String(value)
    if (typeof value === 'number' && !Number.isFinite(value)) return String(value)
    return value === null && isInvalidDate(this[key]) ? 'Invalid Date' : value
  }
  const show = (value) => {
    try {
      return String(typeof value === 'object' && !(value instanceof Error) ? stringifyExactly(value, readable) : value)
    } catch {
      return '[an object that cannot be shown]'
    }
  }
  const cut = (text) => (text.length > ${LINE_CHARACTERS} ? text.slice(0, ${LINE_CHARACTERS}) + '…' : text)

  let lines = 0
  const log = (...values) => {
    lines += 1
    if (lines <= ${LOG_LINES}) host.log(stringify(cut(values.map(show).join(' '))))
    if (lines === ${LOG_LINES + 1}) host.log('"Lines after the first ${LOG_LINES} are left out."')
  }
  globalThis.console = { log, info: log, warn: log, error: log, debug: log }
`
