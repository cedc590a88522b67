import type { ArgumentFault } from './definition.ts'

const LONGEST = 200
/** Text in quotes, or a run of one letter. */
const TOKEN = /'[^']*'?|([a-zA-Z])\1*/g
/** The letters of Unicode's patterns that date-fns knows. It gives others, such as T, meanings of its own. */
const LETTERS = /^[GyYuQqMLwdDEecabBhHKkmsSzZOXx']/
/** Unicode's Z, which date-fns lacks, is the same as these. */
const FOR_Z = ['xx', 'xx', 'xx', 'OOOO', 'XXX']

/** Patterns that Unicode allows, and that mean something else than in the libraries that they are copied from. */
function slipIn(token: string, letters: string): [meant: string, why: string] | undefined {
  if (token.startsWith('Y') && !letters.includes('w')) return [token.toLowerCase(), 'the year of the week']
  if (token === 'D' || token === 'DD') return [token.toLowerCase(), 'the day of the year']
  if (token === 'mm' && /[yY]/.test(letters) && !/[MLhHkK]/.test(letters)) return ['MM', 'the minute']
  if (token === 'ddd' || token === 'dddd') return ['E'.repeat(token.length), 'the day of the month']
  return undefined
}

export function faultOfPattern(pattern: string): ArgumentFault | undefined {
  if (pattern === '' || pattern.length > LONGEST) return { message: `a pattern has 1 to ${LONGEST} characters` }
  if (pattern.split("'").length % 2 === 0)
    return { message: "the pattern has a ' that is not closed. Write '' for one" }
  const tokens = pattern.match(TOKEN) ?? []
  const letters = tokens.filter((token) => !token.startsWith("'")).join('')
  const mended = (token: string) => (token === 'T' ? "'T'" : (slipIn(token, letters)?.[0] ?? token))
  const meant = pattern.replace(TOKEN, mended)
  for (const token of tokens) {
    const slip = slipIn(token, letters)
    if (slip) return { message: `${token} is ${slip[1]}. Write ${slip[0]}`, meant }
    if (LETTERS.test(token)) continue
    const message = `${token} means nothing in a pattern. Put text in single quotes, as in '${token}'`
    return { message, ...(token === 'T' && { meant }) }
  }
  return undefined
}

export const forDateFns = (pattern: string) =>
  pattern.replace(TOKEN, (token) => (token.startsWith('Z') ? (FOR_Z[token.length - 1] ?? 'XXX') : token))
