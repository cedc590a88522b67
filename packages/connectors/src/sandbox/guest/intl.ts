import { COMPARE } from './compare.ts'

/** Part of the prelude. Most code formats nothing, so `INTL` is compiled only when it is first needed. */
export const INTL_ON_FIRST_USE = `
  let loaded
  const intl = () => (loaded ??= compile(host.intlSource())((request) => ask(host.intl, request), stringify))
  defineOnFirstUse('Intl', intl)
  for (const [holder, type, ...names] of [
    [Number.prototype, 'Number', 'toLocaleString'],
    [BigInt.prototype, 'Number', 'toLocaleString'],
    [Array.prototype, 'Array', 'toLocaleString'],
    [Object.getPrototypeOf(Int8Array.prototype), 'Array', 'toLocaleString'],
    [Date.prototype, 'Date', 'toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'],
    [String.prototype, 'String', 'localeCompare', 'toLocaleUpperCase', 'toLocaleLowerCase'],
  ]) {
    for (const name of names) {
      let method
      define(holder, name, function (first, second, third) {
        'use strict'
        return (method ??= intl()[type][name])(this, first, second, third)
      })
    }
  }
`

/** Gives `Intl`, and the locale methods of each type. They only convert arguments: `IntlService` does the work. */
export const INTL = `(send, stringify) => {
  const exact = (_key, value) =>
    typeof value === 'bigint' || (typeof value === 'number' && (!Number.isFinite(value) || Object.is(value, -0)))
      ? { $exact: Object.is(value, -0) ? '-0' : String(value), type: typeof value }
      : value
  const call = (kind, settings, method, args = []) => send(stringify([kind, settings, method, args], exact))

  const text = (value) => \`\${value}\`
  const number = (value) => +value
  const amount = (value) => (typeof value === 'bigint' || typeof value === 'string' ? value : +value)
  const time = (value) => (value === undefined ? Date.now() : +value)
  const list = (value = []) => [...value]
  const tag = (value) => (value instanceof Locale ? text(value) : value)
  const tagsOf = (locales = []) => {
    if (locales === null) throw new TypeError('The locales cannot be null')
    return typeof locales === 'string' || locales instanceof Locale ? [tag(locales)] : Array.from(locales, tag)
  }
  const settingsOf = (locales, options) =>
    locales === undefined && options === undefined ? '[[]]' : stringify([tagsOf(locales), options ?? {}], exact)

  const Intl = {
    [Symbol.toStringTag]: 'Intl',
    getCanonicalLocales: (locales) => call('Intl', '', 'getCanonicalLocales', [tagsOf(locales)]),
    supportedValuesOf: (key) => call('Intl', '', 'supportedValuesOf', [text(key)]),
  }

  class Locale {
    #parts
    constructor(name, options = {}) {
      this.#parts = call('Intl', '', 'Locale', [tag(name), options])
      for (const [key, value] of Object.entries(this.#parts.properties)) Object.defineProperty(this, key, { value })
    }
    toString() {
      return this.#parts.name
    }
    maximize() {
      return new Locale(this.#parts.maximized)
    }
    minimize() {
      return new Locale(this.#parts.minimized)
    }
    get [Symbol.toStringTag]() {
      return 'Intl.Locale'
    }
  }
  Intl.Locale = Locale

  const formats = (...types) => ({ format: types, formatToParts: types })
  const ranges = (type) => ({ ...formats(type), formatRange: [type, type], formatRangeToParts: [type, type] })
  for (const [kind, methods] of Object.entries({
    Collator: { compare: [text, text] },
    DateTimeFormat: ranges(time),
    DisplayNames: { of: [text] },
    ListFormat: formats(list),
    NumberFormat: ranges(amount),
    PluralRules: { select: [number], selectRange: [number, number] },
    RelativeTimeFormat: formats(number, text),
    Segmenter: { segment: [text] },
  })) {
    const Format = function (locales, options) {
      const made = Object.create((new.target ?? Format).prototype)
      const settings = settingsOf(locales, options)
      call(kind, settings, 'open')
      // Each is bound, since code hands format to map and compare to sort.
      for (const [method, types] of Object.entries({ ...methods, resolvedOptions: [] })) {
        const value = (...given) => {
          if (method === 'compare') return compare(text(given[0]), text(given[1]), settings)
          const args = types.map((convert, i) => convert(given[i]))
          const answer = call(kind, settings, method, args)
          return method === 'segment' ? segmentsOf(args[0], answer) : answer
        }
        Object.defineProperty(made, method, { value, writable: true, configurable: true })
      }
      return made
    }
    Format.prototype[Symbol.toStringTag] = 'Intl.' + kind
    Format.supportedLocalesOf = (locales) => call(kind, '', 'supportedLocalesOf', [tagsOf(locales)])
    Intl[kind] = Format
  }

  function segmentsOf(input, parts) {
    for (const part of parts) part.input = input
    return {
      [Symbol.iterator]: () => parts.values(),
      [Symbol.toStringTag]: 'Intl.Segments',
      containing: (at = 0) => parts.find(({ index, segment }) => index <= at && at < index + segment.length),
    }
  }

  ${COMPARE}
  const formatNumber = (value, locales, options) =>
    call('NumberFormat', settingsOf(locales, options), 'format', [amount(value.valueOf())])
  const formatDate = (method) => (date, locales, options) =>
    Number.isNaN(date.getTime()) ? 'Invalid Date' : call(method, settingsOf(locales, options), 'format', [date.getTime()])
  const changeCase = (method, plain) => (value, locales) =>
    locales === undefined ? text(value)[plain]() : call('Intl', '', method, [text(value), tagsOf(locales)])

  return {
    Intl,
    Number: { toLocaleString: formatNumber },
    Array: {
      toLocaleString: (members, locales, options) =>
        Array.from(members, (member) => member?.toLocaleString(locales, options) ?? '').join(','),
    },
    Date: {
      toLocaleString: formatDate('toLocaleString'),
      toLocaleDateString: formatDate('toLocaleDateString'),
      toLocaleTimeString: formatDate('toLocaleTimeString'),
    },
    String: {
      localeCompare: (a, b, locales, options) => compare(text(a), text(b), collationOf(locales, options)),
      toLocaleUpperCase: changeCase('toLocaleUpperCase', 'toUpperCase'),
      toLocaleLowerCase: changeCase('toLocaleLowerCase', 'toLowerCase'),
    },
  }
}`
