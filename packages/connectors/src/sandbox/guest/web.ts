import { BYTES } from './bytes.ts'
import { URLS } from './urls.ts'

/** By name, the source of a function of `call` that gives some of the globals. `call` reaches `answerWebRequest`. */
export const WEB_SOURCES = new Map([
  ['urls', URLS],
  ['bytes', BYTES],
])

/** Part of the prelude. Each source is compiled only when code first reads one of its globals. */
export const WEB_ON_FIRST_USE = `
  for (const [source, ...names] of [
    ['urls', 'URL', 'URLSearchParams'],
    ['bytes', 'atob', 'btoa', 'TextEncoder', 'TextDecoder', 'crypto'],
  ]) {
    let made
    const make = () => (made ??= compile(host.webSource(source))((...request) => ask(host.web, stringify(request))))
    for (const name of names) defineOnFirstUse(name, make)
  }
`
