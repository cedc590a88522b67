/**
 * Part of the prelude: writes the code's result as JSON, and throws where JSON would put `null` or `{}` in place of a
 * value. `NaN` is the documented exception, which the log tells of.
 */
export const WRITE_RESULT = `
  const { toString } = Object.prototype
  const OPAQUE = /^(Weak)?(Map|Set|Ref)$|^(Promise|RegExp|DataView|Generator|AsyncGenerator)$|ArrayBuffer$|Iterator|^Intl\\./
  const writeResult = (result) => {
    let hasToldOfNaN = false
    const refuse = (key, what) => {
      throw new TypeError((key || 'it') + ' is ' + what)
    }
    const json = stringify(result, function (key, value) {
      if (typeof value === 'string' || Number.isFinite(value)) return value
      if (typeof value === 'bigint') return mark + value
      if (typeof value === 'number') {
        if (!Number.isNaN(value)) refuse(key, value)
        if (!hasToldOfNaN) log('In the result, ' + (key || 'the value') + ' is NaN, which is written as null.')
        hasToldOfNaN = true
      }
      if (value === null && isInvalidDate(this[key])) refuse(key, 'an invalid Date')
      if (typeof value !== 'object' || value === null) return value
      if (value instanceof Error) return { name: value.name, message: value.message, ...value }
      const tag = toString.call(value)
      if (tag === '[object Object]' || tag === '[object Array]') return value
      const kind = tag.slice(8, -1)
      return OPAQUE.test(kind) ? refuse(key, (/^[AI]/.test(kind) ? 'an ' : 'a ') + kind) : value
    })
    return unmark(json)
  }
`
