import type { Json } from '@skein/flow'

/** For a text that is only searched for other texts, so that its numbers do not matter. */
export function jsonOrText(text: string): Json {
  try {
    return JSON.parse(text)
  } catch {
    return text.trim()
  }
}
