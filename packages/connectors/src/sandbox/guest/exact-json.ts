/** QuickJS searches a text slowly. From this length on, it is quicker to copy it out to the host. */
const LONG_TEXT = 500

/**
 * Part of the prelude: a `JSON.parse` that gives a BigInt where a double would round, and a `JSON.stringify` that writes
 * one as its digits. Both pass such numbers through the native functions as strings behind `mark`.
 */
export const EXACT_JSON = `
  const revive = (value) =>
    typeof value === 'string' && value.startsWith(mark) ? BigInt(value.slice(mark.length)) : value
  const parseMarked = (text) => (text.includes(mark) ? parse(text, (_key, value) => revive(value)) : parse(text))

  JSON.parse = (source, reviver) => {
    const text = \`\${source}\`
    const mayRound = text.length < ${LONG_TEXT} ? /\\d{16}/.test(text) : host.hasLongNumber(text)
    const marked = mayRound && ask(host.markNumbers, stringify(text))
    if (!marked) return parse(text, reviver)
    if (typeof reviver !== 'function') return parseMarked(marked)
    return parse(marked, function (key, value) {
      return reviver.call(this, key, (this[key] = revive(value)))
    })
  }

  const unmark = (text) => (text?.includes(mark) ? text.replace(new RegExp('"' + mark + '(-?\\\\d+)"', 'g'), '$1') : text)
  const stringifyExactly = (value, replacer, space) => {
    if (typeof replacer === 'function') {
      const marking = function (key, member) {
        const replaced = replacer.call(this, key, member)
        return typeof replaced === 'bigint' ? mark + replaced : replaced
      }
      return unmark(stringify(value, marking, space))
    }
    try {
      return stringify(value, replacer, space)
    } catch (error) {
      if (!/BigInt/.test(error?.message) || 'toJSON' in BigInt.prototype) throw error
    }
    // A list of keys leaves no room for a replacer of ours.
    BigInt.prototype.toJSON = function () {
      return mark + this
    }
    try {
      return unmark(stringify(value, replacer, space))
    } finally {
      delete BigInt.prototype.toJSON
    }
  }
  JSON.stringify = stringifyExactly
`
