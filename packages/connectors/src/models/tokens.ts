import type { ModelRequest } from '@skein/engine'

const CHARACTERS_PER_TOKEN = 4

export const estimateTokens = (text: string) => Math.ceil(text.length / CHARACTERS_PER_TOKEN)

export const estimateInputTokens = ({ messages }: ModelRequest) =>
  messages.reduce((sum, { text }) => sum + estimateTokens(text), 0)

const IDEOGRAPHS = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}'
const PIECE = new RegExp(`([${IDEOGRAPHS}]{1,1000})|(\\d{1,1000})|(?:(?![${IDEOGRAPHS}])[\\p{L}\\p{M}]){1,1000}`, 'gu')

/**
 * About the fewest tokens that any tokenizer makes of a text. Spaces and punctuation count for nothing, since a long
 * run of either may be one token.
 */
export function fewestTokens(text: string): number {
  let tokens = 0
  for (const [piece, ideographs, digits] of text.matchAll(PIECE)) {
    if (ideographs) tokens += piece.length * 0.4
    else tokens += Math.max(1, piece.length / (digits ? 3 : 12))
  }
  return tokens
}
