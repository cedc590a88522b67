import type { Completion, CompletionSource } from '@codemirror/autocomplete'
import { completionPath } from '@codemirror/lang-javascript'
import { own } from '@skein/flow'

/** What the sandbox adds to the language, by the path before the name, with what each takes. */
const GLOBALS: Record<string, Record<string, string>> = {
  '': {
    URL: '(url, base?)',
    URLSearchParams: '(query?)',
    TextEncoder: '().encode(text)',
    TextDecoder: '(encoding?).decode(bytes)',
    atob: '(base64)',
    btoa: '(latin1)',
    crypto: 'hashes, HMAC and UUIDs',
    console: 'writes to the trace',
    Intl: 'locales and time zones',
  },
  URL: { canParse: '(url, base?)', parse: '(url, base?)' },
  console: { log: '(…values)' },
  crypto: {
    randomUUID: '()',
    createHash: "('sha256').update(text).digest('hex')",
    createHmac: "('sha256', key).update(text).digest('hex')",
    getRandomValues: '(bytes)',
    subtle: 'Web Crypto',
  },
  'crypto.subtle': {
    digest: "('SHA-256', bytes)",
    importKey: "('raw', bytes, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign'])",
    sign: "('HMAC', key, bytes)",
    verify: "('HMAC', key, signature, bytes)",
  },
}

export const globalCompletion: CompletionSource = (context) => {
  const typed = completionPath(context)
  if (!typed) return null
  const names = Object.entries(own(GLOBALS, typed.path.join('.')) ?? {})
  return {
    from: context.pos - typed.name.length,
    options: names.map(([label, detail]): Completion => ({ label, detail })),
  }
}
