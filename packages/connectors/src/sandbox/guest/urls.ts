import { URL_PARTS } from '../web-service.ts'

/** Gives `URL` and `URLSearchParams`. They hold texts, and the host does all parsing and escaping. */
export const URLS = `(call) => {
  const text = (value) => \`\${value}\`.toWellFormed()
  const pairOf = ([...pair]) => {
    if (pair.length !== 2) throw new TypeError('Each pair of a query must be a name and a value')
    return pair.map(text)
  }
  const isMatch = (name, value) => (pair) => pair[0] === text(name) && (value === undefined || pair[1] === text(value))
  let follow

  class URLSearchParams {
    #pairs
    #onChange
    static {
      follow = (params, search, onChange) => {
        params.#pairs = call('parseQuery', search)
        params.#onChange = onChange
      }
    }
    constructor(init) {
      if (init === undefined || init === null) this.#pairs = []
      else if (typeof init !== 'object') this.#pairs = call('parseQuery', text(init))
      else this.#pairs = Array.from(init[Symbol.iterator] ? init : Object.entries(init), pairOf)
    }
    #change(pairs) {
      this.#pairs = pairs
      this.#onChange?.()
    }
    get size() { return this.#pairs.length }
    get(name) { return this.#pairs.find(isMatch(name))?.[1] ?? null }
    getAll(name) { return this.#pairs.filter(isMatch(name)).map((pair) => pair[1]) }
    has(name, value) { return this.#pairs.some(isMatch(name, value)) }
    append(name, value) {
      this.#pairs.push(pairOf([name, value]))
      this.#onChange?.()
    }
    delete(name, value) { this.#change(this.#pairs.filter((pair) => !isMatch(name, value)(pair))) }
    set(name, value) {
      const isNamed = isMatch(name)
      const first = this.#pairs.findIndex(isNamed)
      const others = this.#pairs.filter((pair) => !isNamed(pair))
      others.splice(first < 0 ? others.length : first, 0, pairOf([name, value]))
      this.#change(others)
    }
    sort() { this.#change(this.#pairs.sort(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0))) }
    *entries() { for (let at = 0; at < this.#pairs.length; at++) yield [...this.#pairs[at]] }
    *keys() { for (const [name] of this) yield name }
    *values() { for (const [, value] of this) yield value }
    forEach(visit, self) { for (const [name, value] of this) visit.call(self, value, name, this) }
    toString() { return call('writeQuery', this.#pairs) }
    [Symbol.iterator]() { return this.entries() }
    get [Symbol.toStringTag]() { return 'URLSearchParams' }
  }

  class URL {
    #parts
    #params
    /** The query is written only when it is read, so that many appends cost no more than one. */
    #isStale = false
    static {
      for (const part of ${JSON.stringify(URL_PARTS)}) {
        const get = function () { return this.#current()[part] }
        const set = part === 'origin' ? undefined : function (value) { this.#change(part, text(value)) }
        Object.defineProperty(this.prototype, part, { get, set, enumerable: true, configurable: true })
      }
    }
    constructor(url, base) {
      this.#parts = call('url', text(url), base === undefined ? null : text(base))
    }
    static parse(url, base) {
      try {
        return new URL(url, base)
      } catch (error) {
        if (error instanceof TypeError) return null
        throw error
      }
    }
    static canParse(url, base) { return URL.parse(url, base) !== null }
    #current() {
      if (this.#isStale) this.#parts = call('changeUrl', this.#parts.href, 'search', this.#params.toString())
      this.#isStale = false
      return this.#parts
    }
    #change(part, value) {
      this.#parts = call('changeUrl', this.#current().href, part, value)
      if (this.#params && (part === 'href' || part === 'search')) this.#follow()
    }
    #follow() {
      follow((this.#params ??= new URLSearchParams()), this.#parts.search, () => { this.#isStale = true })
    }
    get searchParams() {
      if (!this.#params) this.#follow()
      return this.#params
    }
    toString() { return this.href }
    toJSON() { return this.href }
    get [Symbol.toStringTag]() { return 'URL' }
  }

  return { URL, URLSearchParams }
}`
