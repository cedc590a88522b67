import type { Token } from './tokens.ts'

/** A statement's tokens by their index, with the round brackets around them. What is not there is '' or NaN. */
export type Outline = {
  textAt(at: number): string
  /** The bracket that this token stands in, or that it closes. */
  openingOf(at: number): number
  closingOf(opening: number): number
}

export function outlineOf(code: Token[]): Outline {
  const open: number[] = []
  const closings = new Map<number | undefined, number>()
  const openings = code.map(({ text }, at) => {
    const opening = open.at(-1)
    if (text === '(') open.push(at)
    if (text === ')') closings.set(open.pop(), at)
    return opening
  })
  return {
    textAt: (at) => code[at]?.text ?? '',
    openingOf: (at) => openings[at] ?? Number.NaN,
    closingOf: (opening) => closings.get(opening) ?? Number.NaN,
  }
}
