import type * as z from 'zod'
import { own } from '../json.ts'

type Issue = z.core.$ZodIssue

/** How zod's own messages begin. A message that a schema sets is left as it is. */
const FROM_ZOD = /^(Too small|Too big|Invalid|Unrecognized)\b/

const REQUIRED = 'Must be filled in'

const TYPES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'text',
}

const FORMATS: Record<string, string> = {
  date: 'a date, such as 2030-01-31',
  datetime: 'a date and time, such as 2030-01-31T09:00:00Z',
  email: 'an email address',
  url: 'a whole address, such as https://example.com',
}

function boundInWords(origin: string, side: 'least' | 'most', bound: number | bigint, inclusive = true): string {
  const amount = bound.toLocaleString('en')
  const counted = (unit: string) => `at ${side} ${amount} ${unit}${bound === 1 ? '' : 's'}`
  if (origin === 'string') return side === 'least' && bound === 1 ? REQUIRED : `Must be ${counted('character')} long`
  if (origin === 'array') return `Must have ${counted('item')}`
  return inclusive ? `Must be at ${side} ${amount}` : `Must be ${side === 'least' ? 'more' : 'less'} than ${amount}`
}

const choicesInWords = (choices: readonly unknown[]) =>
  `Must be ${choices.length > 1 ? 'one of ' : ''}${choices.map(String).join(', ')}`

/** What a schema found wrong, as a sentence that can follow the field's name or stand under the field. */
export function issueInWords(issue: Issue): string {
  if (issue.code === 'custom' || !FROM_ZOD.test(issue.message)) return issue.message
  switch (issue.code) {
    case 'invalid_type':
      if (/received (undefined|null)$/.test(issue.message)) return REQUIRED
      return `Must be ${own(TYPES, issue.expected) ?? issue.expected}`
    case 'too_small':
      return boundInWords(issue.origin, 'least', issue.minimum, issue.inclusive)
    case 'too_big':
      return boundInWords(issue.origin, 'most', issue.maximum, issue.inclusive)
    case 'invalid_value':
      return choicesInWords(issue.values)
    case 'invalid_format':
      return `Must be ${own(FORMATS, issue.format) ?? 'written in the form that this field takes'}`
    case 'not_multiple_of':
      return `Must be a multiple of ${issue.divisor}`
    case 'unrecognized_keys':
      return `Unknown key ${issue.keys.join(', ')}`
    case 'invalid_key':
    case 'invalid_element':
      return issue.issues.map(issueInWords).join('. ')
    case 'invalid_union': {
      if ('options' in issue && Array.isArray(issue.options)) return choicesInWords(issue.options)
      // A choice that failed on its type alone is not the one that was meant.
      const meant = issue.errors.flat().find(({ code }) => code !== 'invalid_type' && code !== 'invalid_value')
      return meant?.path.length === 0 ? issueInWords(meant) : 'Must be a value that this field takes'
    }
  }
}
