import {
  applyFilter,
  argumentChoices,
  DEFAULT_LIMITS,
  describeType,
  filterChoices,
  filterNamed,
  formatFilter,
  isEqual,
  type Json,
  parseJson,
  signatureOf,
  stringifyJson,
  type Type,
  typeOfValue,
  ValueError,
} from '@skein/flow'
import { formatBriefly } from './last-run.ts'

/** What enters a filter: its type, and its value in the last test run if that is known. */
export type Subject = { type: Type; value: Json | undefined }

/** `shown` is the call whose result `detail` gives. */
export type FilterOffer = { name: string; shown: string; summary: string; detail: string; takesArguments: boolean }

const SAMPLED_MEMBERS = 50

const isOpen = ({ type, items, fields }: Type): boolean =>
  type === 'any' || (type === 'object' && !fields) || (type === 'array' && (!items || isOpen(items)))

const typeOfSample = (value: Json) => typeOfValue(Array.isArray(value) ? value.slice(0, SAMPLED_MEMBERS) : value)

/** Where the compiler knows little, the last value tells which filters and fields there are. */
const typeOf = ({ type, value = null }: Subject) => (isOpen(type) && value !== null ? typeOfSample(value) : type)

/** Nothing if the filter fails on this value. */
function resultOf(name: string, value: Json, args: Json[]): string | undefined {
  try {
    return formatBriefly(applyFilter(name, value, args, DEFAULT_LIMITS))
  } catch (error) {
    if (error instanceof ValueError) return undefined
    throw error
  }
}

/** Those that fail on the last value come last. */
export function filterOffers(subject: Subject): FilterOffer[] {
  const { value } = subject
  const working: FilterOffer[] = []
  const failing: FilterOffer[] = []
  for (const { name, args: suggested, type } of filterChoices(typeOf(subject))) {
    const args = suggested.map((one, i) => one ?? argumentsFor(name, subject, suggested.slice(0, i))[0] ?? null)
    const detail = value === undefined ? describeType(type) : resultOf(name, value, args)
    const call = formatFilter({ name, args: args.map((one) => ({ value: one })) })
    const list = detail === undefined ? failing : working
    list.push({
      name,
      shown: value === undefined ? signatureOf(name) : call,
      summary: filterNamed(name)?.summary ?? '',
      detail: detail ?? 'fails on the last value',
      takesArguments: args.length > 0,
    })
  }
  return [...working, ...failing]
}

function argumentsFor(name: string, subject: Subject, earlier: (Json | undefined)[]): Json[] {
  const known = argumentChoices(name, typeOf(subject), earlier)
  return known.length > 0 || !subject.value ? known : argumentChoices(name, typeOfSample(subject.value), earlier)
}

/** Values for the argument that follows those that are `written`. `detail` is the result, once no more are needed. */
export function argumentOffers(name: string, subject: Subject, written: string[]) {
  const earlier = written.map(literalOf)
  // An empty list only stands in for an argument that is missing.
  return argumentsFor(name, subject, earlier)
    .filter((value) => !isEqual(value, []))
    .map((value) => ({
      text: stringifyJson(value),
      detail: () =>
        subject.value === undefined || earlier.includes(undefined)
          ? undefined
          : resultOf(name, subject.value, [...(earlier as Json[]), value]),
    }))
}

function literalOf(text: string): Json | undefined {
  try {
    return parseJson(text)
  } catch {
    return undefined
  }
}
