import { createHash, createHmac, randomBytes, randomUUID } from 'node:crypto'

/** Turning a host name into Punycode takes quadratic time, in native code that no timeout can stop. */
const LONGEST_URL = 16_384
/** Its pairs take many times its size, outside the memory that the code is held to. */
const LONGEST_QUERY = 1_000_000
const MOST_RANDOM_BYTES = 65_536
const HASHES = ['md5', 'sha1', 'sha256', 'sha384', 'sha512']
const ENCODINGS = ['utf8', 'utf-8', 'hex', 'base64', 'base64url', 'latin1', 'binary', 'ascii']

export const URL_PARTS = [
  ...['href', 'origin', 'protocol', 'username', 'password'],
  ...['host', 'hostname', 'port', 'pathname', 'search', 'hash'],
] as const

/** Bytes, as a text and the encoding that it is in. */
type Encoded = [text: string, encoding: string]

function known<Name extends string>(name: string, names: string[], what: string): Name {
  if (!names.includes(name)) throw new TypeError(`Unknown ${what} "${name}". Use one of ${names.join(', ')}`)
  return name as Name
}

const encodingOf = (name: string) => known<BufferEncoding>(name.toLowerCase(), ENCODINGS, 'encoding')
const bytesOf = ([text, encoding]: Encoded) => Buffer.from(text, encodingOf(encoding))

function checkLength(what: string, most: number, texts: string[]): void {
  if (texts.reduce((sum, text) => sum + text.length, 0) > most)
    throw new RangeError(`${what} holds at most ${most.toLocaleString('en-US')} characters`)
}

function parseUrl(text: string, base?: string): URL {
  checkLength('A URL', LONGEST_URL, [text, base ?? ''])
  try {
    return new URL(text, base)
  } catch {
    throw new TypeError(`Invalid URL: ${JSON.stringify(text.slice(0, 200))}`)
  }
}

const partsOf = (url: URL) => Object.fromEntries(URL_PARTS.map((part) => [part, url[part]]))

/** Node's own implementations, as functions of JSON that keep nothing between calls. */
const SERVICES = {
  url: (text: string, base: string | null) => partsOf(parseUrl(text, base ?? undefined)),
  changeUrl(href: string, part: Exclude<(typeof URL_PARTS)[number], 'origin'>, value: string) {
    if (part === 'href') return partsOf(parseUrl(value))
    checkLength('A URL', LONGEST_URL, [value])
    const url = parseUrl(href)
    // Node's setters parse the address again, and end the process if they cannot.
    parseUrl(url.href)
    url[known<typeof part>(part, [...URL_PARTS], 'part')] = value
    return partsOf(url)
  },
  parseQuery(text: string) {
    checkLength('A query', LONGEST_QUERY, [text])
    return [...new URLSearchParams(text)]
  },
  writeQuery(pairs: [string, string][]) {
    checkLength('A query', LONGEST_QUERY, pairs.flat())
    return new URLSearchParams(pairs).toString()
  },
  atob: (text: string) => atob(text),
  btoa(text: string) {
    if (!/[\u0100-\uffff]/.test(text)) return btoa(text)
    const message =
      'btoa takes only Latin-1. For UTF-8, write btoa(String.fromCharCode(...new TextEncoder().encode(text)))'
    throw new DOMException(message, 'InvalidCharacterError')
  },
  convert: (data: Encoded, encoding: string) => bytesOf(data).toString(encodingOf(encoding)),
  encodingName: (label: string) => new TextDecoder(label).encoding,
  decode: (data: Encoded, label: string, options: { fatal: boolean; ignoreBOM: boolean }) =>
    new TextDecoder(label, options).decode(bytesOf(data)),
  hash(algorithm: string, key: Encoded | null, parts: Encoded[], encoding: string) {
    const name = known(algorithm.toLowerCase().replace('-', ''), HASHES, 'hash')
    const hash = key ? createHmac(name, bytesOf(key)) : createHash(name)
    for (const part of parts) hash.update(bytesOf(part))
    return hash.digest().toString(encodingOf(encoding))
  },
  randomUUID: () => randomUUID(),
  randomBytes(count: number) {
    if (count > MOST_RANDOM_BYTES)
      throw new RangeError(`At most ${MOST_RANDOM_BYTES} random bytes can be drawn at once`)
    return randomBytes(count).toString('latin1')
  },
}

/** `request` is the JSON of a list: the name of a service, and its arguments. */
export function answerWebRequest(request: string): unknown {
  // Copying a string out of the sandbox needs memory too, and gives nothing when there is none.
  if (!request) throw new RangeError('out of memory')
  const [name, ...args] = JSON.parse(request)
  const service: (...args: never[]) => unknown =
    SERVICES[known<keyof typeof SERVICES>(name, Object.keys(SERVICES), 'service')]
  return service(...(args as never[]))
}
