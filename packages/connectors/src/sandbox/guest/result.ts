/**
 * Part of the prelude: writes the code's result as JSON. Where JSON puts `null` or `{}` in place of a value, the log
 * tells of the first of each kind. Only what must have been a mistake throws, since the value may be one that nothing reads.
 */
export const WRITE_RESULT = `
  const { toString } = Object.prototype
  const REFUSED = /^(Map|Set|Promise)$/
  const OPAQUE = /^Weak(Map|Set|Ref)$|^(RegExp|URLSearchParams|DataView|Generator|AsyncGenerator)$|ArrayBuffer$|Iterator|^Intl\\./
  const writeResult = (result) => {
    const told = new Set()
    const tell = (key, what, form) => {
      if (!told.has(what)) log('In the result, ' + (key || 'the value') + ' is ' + what + ', which is written as ' + form + '.')
      told.add(what)
    }
    const json = stringify(result, function (key, value) {
      if (typeof value === 'string' || Number.isFinite(value)) return value
      if (typeof value === 'bigint') return mark + value
      if (typeof value === 'number') tell(key, value, 'null')
      if (value === null && isInvalidDate(this[key])) tell(key, 'an invalid Date', 'null')
      if (typeof value !== 'object' || value === null) return value
      if (value instanceof Error) return { name: value.name, message: value.message, ...value }
      const tag = toString.call(value)
      if (tag === '[object Object]' || tag === '[object Array]') return value
      const kind = tag.slice(8, -1)
      if (REFUSED.test(kind)) throw new TypeError((key || 'it') + ' is a ' + kind)
      if (OPAQUE.test(kind)) tell(key, (/^[AI]/.test(kind) ? 'an ' : 'a ') + kind, '{}')
      return value
    })
    return unmark(json)
  }
`
