import { canonicalText } from '../canonical-json.ts'
import { isEqual, isObject, type Json, own, toText } from '../json.ts'
import { describeValue } from '../types/conform.ts'
import { ANY, INTEGER, listOf, NUMBER, orNull, STRING, type Type, unionOf } from '../types/type.ts'
import { type Numeric, sum } from './arithmetic.ts'
import { countCharacters } from './characters.ts'
import type { CallTypes, FilterDefinition, FilterLimits, FilterParameter, FilterTable } from './definition.ts'
import { orderOf } from './order.ts'
import { textParameter, wholeParameter } from './parameters.ts'
import { invalid, mayBe, oneOf, severalOf, shapeOfType } from './shapes.ts'
import { bytesAsText, jsonBytes, refuseLarge, textBytes, withinLimit } from './size.ts'

const FIELD: FilterParameter = { name: 'field', takes: 'text', namesField: true, suggestions: ['name'] }

const sameMembers = ({ member }: CallTypes) => listOf(member)
const oneMember = ({ member }: CallTypes) => orNull(member)
const withoutNull = ({ nullable: _, ...type }: Type): Type => (type.type === 'null' ? ANY : type)
const present = (list: Json[]) => list.filter((member) => member !== null)

/** As `[*].field` reads it: `null` for a member that lacks the field. Without a field, the members themselves. */
export function fieldOfEach(list: Json[], field: string | undefined): Json[] {
  if (field === undefined) return list
  return list.map((member) => {
    if (member === null || isObject(member)) return own(member ?? undefined, field) ?? null
    throw invalid(`a member of the list is ${describeValue(member)}, which has no field ${JSON.stringify(field)}`)
  })
}

function join(list: Json[], [separator]: [string], limits: FilterLimits): string {
  let bytes = Math.max(0, list.length - 1) * textBytes(separator)
  for (const member of list) {
    bytes += bytesAsText(member, limits)
    refuseLarge(bytes, limits)
  }
  return list.map(toText).join(separator)
}

function concat(list: Json[], [more]: [Json[] | null], limits: FilterLimits): Json[] {
  if (!more?.length) return list
  refuseLarge(jsonBytes(list, limits) + jsonBytes(more, limits) - (list.length > 0 ? 1 : 2), limits)
  return list.concat(more)
}

function unique(list: Json[]): Json[] {
  const seen = new Set<string>()
  return list.filter((member) => seen.size < seen.add(canonicalText(member)).size)
}

function sort(list: Json[], [field]: [string?]): Json[] {
  return [...list.keys()].sort(orderOf(fieldOfEach(list, field))).map((place) => list[place] ?? null)
}

function typeOfWhere({ member, field, args: [, value = ANY] }: CallTypes): Type | string {
  const [held, wanted] = [shapeOfType(field), shapeOfType(value)]
  if (!held || !wanted || mayBe(field, [wanted]))
    return listOf(value.nullable || !wanted ? member : withoutNull(member))
  return `The field holds ${severalOf([held])} and the value is ${oneOf([wanted])}, which never match`
}

const extreme = (summary: string, sign: 1 | -1): FilterDefinition => ({
  on: ['list'],
  members: ['number', 'text'],
  summary,
  result: oneMember,
  apply(list: Json[]) {
    const known = present(list)
    const order = orderOf(known)
    return known[known.reduce<number>((best, _, i) => (sign * order(i, best) > 0 ? i : best), 0)] ?? null
  },
})

export const LIST_FILTERS: FilterTable = {
  count: {
    on: ['list', 'text'],
    summary: 'How many members or characters it has',
    result: () => INTEGER,
    apply: (value: Json[] | string) => (typeof value === 'string' ? countCharacters(value) : value.length),
  },
  join: {
    on: ['list'],
    parameters: [textParameter('text', ', ', '\n', '\n\n')],
    summary: 'One text, with this between the members',
    result: () => STRING,
    apply: join,
  },
  first: {
    on: ['list'],
    summary: 'The first member, or null',
    result: oneMember,
    apply: (list: Json[]) => list[0] ?? null,
  },
  last: {
    on: ['list'],
    summary: 'The last member, or null',
    result: oneMember,
    apply: (list: Json[]) => list.at(-1) ?? null,
  },
  take: {
    on: ['list'],
    parameters: [wholeParameter('n', 10, 0)],
    summary: 'The first n members',
    result: sameMembers,
    apply: (list: Json[], [n]: [Numeric]) => list.slice(0, Number(n)),
  },
  concat: {
    on: ['list'],
    parameters: [{ name: 'list', takes: 'list', nullable: true, suggestions: [[]] }],
    summary: 'Its members, and then those of another list',
    result: ({ member, args: [more], literals: [literal] }) =>
      listOf(literal === null || isEqual(literal, []) ? member : unionOf([member, more?.items ?? ANY])),
    apply: concat,
  },
  flatten: {
    on: ['list'],
    summary: 'One list of the members of its lists',
    result: ({ member }) => {
      const inner = member.type === 'array' ? (member.items ?? ANY) : member
      return listOf(member.nullable ? orNull(inner) : inner)
    },
    apply: (list: Json[]) => (list as unknown[]).flat() as Json[],
  },
  unique: { on: ['list'], summary: 'Without members that equal an earlier one', result: sameMembers, apply: unique },
  compact: {
    on: ['list'],
    summary: 'Without members that are null',
    result: ({ member }) => listOf(withoutNull(member)),
    apply: present,
  },
  reverse: {
    on: ['list'],
    summary: 'In the opposite order',
    result: sameMembers,
    apply: (list: Json[]) => list.toReversed(),
  },
  sort: {
    on: ['list'],
    members: ['number', 'text', 'boolean'],
    parameters: [{ ...FIELD, optional: true }],
    summary: 'Lowest first, by the members or by a field',
    result: sameMembers,
    apply: sort,
  },
  where: {
    on: ['list'],
    parameters: [FIELD, { name: 'value', nullable: true, suggestions: [true] }],
    summary: 'The members whose field equals the value',
    result: typeOfWhere,
    apply(list: Json[], [field, value]: [string, Json]) {
      const held = fieldOfEach(list, field)
      return list.filter((_, i) => isEqual(held[i], value))
    },
  },
  pluck: {
    on: ['list'],
    parameters: [FIELD],
    summary: 'One field of each member',
    result: ({ field }) => listOf(field),
    apply: (list: Json[], [field]: [string], limits) => withinLimit(fieldOfEach(list, field), limits),
  },
  sum: {
    on: ['list'],
    members: ['number'],
    summary: 'The members added up',
    result: ({ member }) => (member.type === 'integer' ? INTEGER : NUMBER),
    apply: (list: Json[]) => sum(present(list) as Numeric[]),
  },
  min: extreme('The lowest member, or null', -1),
  max: extreme('The highest member, or null', 1),
}
