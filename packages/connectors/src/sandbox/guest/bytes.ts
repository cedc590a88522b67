/** Gives `atob`, `btoa`, `TextEncoder`, `TextDecoder` and `crypto`. Bytes cross the border as `[text, encoding]`. */
export const BYTES = `(call) => {
  const ARGUMENTS_AT_ONCE = 8192
  const text = (value) => \`\${value}\`

  function viewOf(data) {
    if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    if (data instanceof ArrayBuffer) return new Uint8Array(data)
    throw new TypeError('Expected bytes, such as new TextEncoder().encode(text) gives')
  }
  function fromBytes(data) {
    const bytes = viewOf(data)
    const pieces = []
    for (let at = 0; at < bytes.length; at += ARGUMENTS_AT_ONCE)
      pieces.push(String.fromCharCode.apply(null, bytes.subarray(at, at + ARGUMENTS_AT_ONCE)))
    return [pieces.join(''), 'latin1']
  }
  function fromTextOrBytes(data, encoding = 'utf8') {
    if (typeof data === 'string') return [data, text(encoding)]
    if (ArrayBuffer.isView(data) || data instanceof ArrayBuffer) return fromBytes(data)
    throw new TypeError('Expected a text or bytes, not ' + (data === null ? 'null' : typeof data))
  }
  function toBytes(latin1, Type = Uint8Array) {
    const bytes = new Type(latin1.length)
    for (let at = 0; at < latin1.length; at++) bytes[at] = latin1.charCodeAt(at)
    return bytes
  }

  class TextEncoder {
    get encoding() { return 'utf-8' }
    encode(value = '') { return toBytes(call('convert', [text(value), 'utf8'], 'latin1')) }
  }

  class TextDecoder {
    constructor(label = 'utf-8', { fatal = false, ignoreBOM = false } = {}) {
      Object.assign(this, { encoding: call('encodingName', text(label)), fatal: !!fatal, ignoreBOM: !!ignoreBOM })
    }
    decode(data = new Uint8Array(), { stream } = {}) {
      if (stream) throw new TypeError('TextDecoder takes no stream here. Decode all the bytes at once')
      return call('decode', fromBytes(data), this.encoding, { fatal: this.fatal, ignoreBOM: this.ignoreBOM })
    }
  }

  /** Node gives a Buffer, so code may go on with toString('hex'). */
  class Digest extends Uint8Array {
    toString(encoding = 'utf8') { return call('convert', fromBytes(this), text(encoding)) }
  }

  function hashOf(algorithm, key) {
    const parts = []
    const digest = (encoding) => call('hash', text(algorithm), key, parts, text(encoding))
    return {
      update(data, encoding) {
        parts.push(fromTextOrBytes(data, encoding))
        return this
      },
      digest: (encoding) => (encoding === undefined ? toBytes(digest('latin1'), Digest) : digest(encoding)),
    }
  }

  const nameOf = (algorithm) => text(algorithm?.name ?? algorithm).toUpperCase()
  const hashBytes = (algorithm, key, data) => call('hash', nameOf(algorithm), key, [fromBytes(data)], 'latin1')
  const secrets = new WeakMap()
  function sign(algorithm, key, data) {
    if (nameOf(algorithm) !== 'HMAC' || !secrets.has(key))
      throw new TypeError('crypto.subtle signs only with HMAC, and a key from importKey')
    return hashBytes(key.algorithm.hash, secrets.get(key), data)
  }
  const subtle = {
    digest: async (algorithm, data) => toBytes(hashBytes(algorithm, null, data)).buffer,
    async importKey(format, data, algorithm, extractable, usages = []) {
      if (format !== 'raw' || nameOf(algorithm) !== 'HMAC' || !algorithm.hash)
        throw new TypeError("crypto.subtle imports only 'raw' keys for { name: 'HMAC', hash }")
      const hash = { name: nameOf(algorithm.hash) }
      const key = { type: 'secret', extractable: !!extractable, algorithm: { name: 'HMAC', hash }, usages: [...usages] }
      secrets.set(key, fromBytes(data))
      return key
    },
    sign: async (algorithm, key, data) => toBytes(sign(algorithm, key, data)).buffer,
    async verify(algorithm, key, signature, data) {
      // Their hashes are compared, so the time that it takes says nothing of the right signature.
      const hashed = (bytes) => call('hash', 'sha256', null, [bytes], 'hex')
      return hashed([sign(algorithm, key, data), 'latin1']) === hashed(fromBytes(signature))
    },
  }

  const crypto = {
    subtle,
    createHash: (algorithm) => hashOf(algorithm, null),
    createHmac: (algorithm, key) => hashOf(algorithm, fromTextOrBytes(key)),
    randomUUID: () => call('randomUUID'),
    getRandomValues(array) {
      const bytes = viewOf(array)
      bytes.set(toBytes(call('randomBytes', bytes.length)))
      return array
    },
  }

  const atob = (value) => call('atob', text(value))
  const btoa = (value) => call('btoa', text(value))
  return { atob, btoa, TextEncoder, TextDecoder, crypto }
}`
