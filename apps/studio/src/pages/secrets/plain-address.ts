import { mayHaveCredentialWord } from '@skein/flow'

/** Whoever has the address of a webhook may post to it, however it is spelt. */
const WEBHOOK = /hook/i
/** Such as `orders`, `GraphQL`, `oauth2`, `v1beta2` and `2024`. */
const PLAIN_WORD =
  /^(?:[A-Z]?[a-z]{1,24}(?:[A-Z][a-z]{2,})*[A-Z]{0,3}(?:\d{1,2}(?:(?:alpha|beta)\d?)?)?|[A-Z]{1,5}|\d{1,4})?$/

const isPlain = (text: string) => text.split(/[-_./]/).every((word) => PLAIN_WORD.test(word))

/** An address in which nothing looks like a credential. In doubt it is not one, so the value stays a secret. */
export function isPlainAddress(value: string): boolean {
  const text = value.trim()
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) return false
  const { username, password, hostname, pathname, searchParams, hash } = new URL(text)
  if (username || password || hash || WEBHOOK.test(hostname + pathname)) return false
  const isPlainQuery = [...searchParams].every(([key, one]) => !mayHaveCredentialWord(key) && isPlain(`${key}/${one}`))
  return isPlain(hostname) && isPlain(pathname) && isPlainQuery
}
