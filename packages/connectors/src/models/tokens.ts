import type { Message, ModelRequest } from '@skein/engine'
import { memoize } from './memoize.ts'

const CHARACTERS_PER_TOKEN = 4

export const estimateTokens = (text: string) => Math.ceil(text.length / CHARACTERS_PER_TOKEN)

export const estimateInputTokens = ({ messages }: ModelRequest) =>
  messages.reduce((sum, { text }) => sum + estimateTokens(text), 0)

const [OTHER, LETTER, DIGIT, IDEOGRAPH] = [1, 2, 3, 4]
const IDEOGRAPHS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u

/** By code point, filled as they are met. A regular expression over each word is far slower. */
const classes = new Uint8Array(0x110000)

function classify(point: number): number {
  const character = String.fromCodePoint(point)
  const ofWord = /[\p{L}\p{M}]/u.test(character) ? LETTER : /\d/.test(character) ? DIGIT : OTHER
  classes[point] = IDEOGRAPHS.test(character) ? IDEOGRAPH : ofWord
  return classes[point]
}

function tokensOfRun(kind: number, length: number): number {
  if (kind === IDEOGRAPH) return length * 0.4
  return kind === OTHER ? 0 : Math.max(1, length / (kind === DIGIT ? 3 : 12))
}

/**
 * About the fewest tokens that any tokenizer makes of a text. Spaces and punctuation count for nothing, since a long
 * run of either may be one token.
 */
export function fewestTokens(text: string): number {
  let tokens = 0
  let start = 0
  let kind = OTHER
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at) ?? 0
    const next = classes[point] || classify(point)
    if (next !== kind) {
      tokens += tokensOfRun(kind, at - start)
      start = at
      kind = next
    }
    if (point > 0xffff) at++
  }
  return tokens + tokensOfRun(kind, text.length - start)
}

/** Each turn sends the messages of the one before again. */
const fewestTokensOf = memoize(({ text }: Message) => fewestTokens(text))

export const fewestTokensIn = (messages: readonly Message[]) =>
  messages.reduce((sum, message) => sum + fewestTokensOf(message), 0)
