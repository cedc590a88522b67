import { type Field, isNumber, type Json, type Parameter, toText, type ValuePlace, wholeNumber } from '@skein/flow'
import mysql, { type FieldPacket } from 'mysql2'
import { parseExactJson } from '../sql/numbers.ts'
import type { Column } from '../sql/session.ts'

const { Types, TypedParameter } = mysql
const NOT_NULL = 1

/** With these, the client rounds nothing and moves no time to another zone. */
export const EXACT_VALUES = {
  supportBigNumbers: true,
  bigNumberStrings: true,
  dateStrings: true,
  jsonStrings: true,
  rowsAsArray: true,
  typeCast: (field, next) => (field.type === 'GEOMETRY' ? field.buffer() : next()),
} satisfies mysql.ConnectionOptions

type Reader = { type: Field['type']; read(value: unknown): Json; form?: Column['form'] }

const TEXT: Reader = {
  type: 'string',
  read: (value) => (Buffer.isBuffer(value) ? value.toString('base64') : String(value)),
}
const INTEGER: Reader = { type: 'integer', read: (value) => wholeNumber(String(value)), form: 'flag' }
const DECIMAL: Reader = { ...TEXT, form: 'decimal' }
const JSON_VALUE: Reader = { type: 'any', read: (value) => parseExactJson(String(value)) }
const isoTime = (value: unknown) => String(value).replace(' ', 'T')

/** A FLOAT of 0.1 is 0.10000000149011612 as a double. */
function shortestFloat(value: unknown): number {
  const shorter = [6, 7, 8].map((digits) => Number(Number(value).toPrecision(digits)))
  return shorter.find((number) => Math.fround(number) === value) ?? Number(value)
}

const INTEGERS: (number | undefined)[] = [Types.TINY, Types.SHORT, Types.INT24, Types.LONG, Types.LONGLONG, Types.YEAR]

const READERS = new Map<number | undefined, Reader>([
  ...INTEGERS.map((type) => [type, INTEGER] as const),
  [Types.BIT, { ...INTEGER, read: (bits) => wholeNumber(String(BigInt(`0x0${(bits as Buffer).toString('hex')}`))) }],
  [Types.FLOAT, { type: 'number', read: shortestFloat, form: 'number' }],
  [Types.DOUBLE, { type: 'number', read: Number, form: 'number' }],
  [Types.DECIMAL, DECIMAL],
  [Types.NEWDECIMAL, DECIMAL],
  [Types.DATETIME, { type: 'string', read: isoTime }],
  // The session's zone is UTC.
  [Types.TIMESTAMP, { type: 'string', read: (value) => `${isoTime(value)}Z` }],
  [Types.JSON, JSON_VALUE],
  [Types.VECTOR, { type: 'array', read: (numbers) => (numbers as number[]).map(shortestFloat) }],
])

export function columnOf(packet: FieldPacket): Column {
  const { name, columnType, columnLength, flags } = packet
  const { type, form, read } = READERS.get(columnType) ?? TEXT
  // A BOOLEAN is a TINYINT(1), which may hold 3 as well.
  const isBoolean = columnLength === 1 && columnType === Types.BIT
  return {
    name,
    form,
    field: { type: isBoolean ? 'boolean' : type, ...(!(Number(flags) & NOT_NULL) && { required: false }) },
    read,
  }
}

const UTC_TIME = /^(\d{4}-\d\d-\d\dT[\d:.]+)Z$/
const TEXTS: (number | undefined)[] = [Types.VAR_STRING, Types.STRING, Types.BLOB, Types.MEDIUM_BLOB, Types.LONG_BLOB]
const COMPARED: ValuePlace[] = ['equality', 'in', 'not-in']
const TIMES: (number | undefined)[] = [Types.DATE, Types.DATETIME, Types.TIMESTAMP]

/** Sent as they are, a boolean would be 0 or 1 within JSON, and an object a text. */
const goesAsJson = ({ value, place }: Parameter, wanted: number | undefined) =>
  (wanted === Types.JSON || place === 'json') && (typeof value === 'boolean' || typeof value === 'object')

/** Where a `?` will not do. Here and below, `wanted` is the type that the server expects in the value's place. */
export const placeholderOf = (parameter: Parameter, wanted: number | undefined) =>
  parameter.value !== null && goesAsJson(parameter, wanted) ? 'cast(? as json)' : undefined

/** The server types a result before it has the values, and takes `quantity * ?` for whole. A literal tells it better. */
export function literalOfExample({ value, place, isExample }: Parameter, wanted: number | undefined) {
  if (!isExample || !(isNumber(value) || typeof value === 'boolean')) return undefined
  if (place === 'column') return Number(value) % 1 === 0 ? String(value) : `${value}e0`
  return INTEGERS.includes(wanted) ? String(value) : undefined
}

export function parameterOf(parameter: Parameter, wanted: number | undefined) {
  const { value, place } = parameter
  if (value === null) return null
  // MySQL does not know the Z, and the session's zone is UTC.
  if (typeof value === 'string') return TIMES.includes(wanted) ? value.replace(UTC_TIME, '$1') : value
  if (typeof value === 'object' || goesAsJson(parameter, wanted)) return toText(value)
  const digits = String(isNumber(value) ? value : Number(value))
  // Compared as numbers, 0 would equal every text that begins with a letter.
  if (TEXTS.includes(wanted) && COMPARED.includes(place)) return toText(value)
  if (!/^-?\d+$/.test(digits))
    return digits.includes('e') || place === 'column' ? value : TypedParameter.DECIMAL(digits)
  const whole = BigInt(digits)
  if (BigInt.asIntN(64, whole) === whole) return TypedParameter.BIGINT(whole)
  return BigInt.asUintN(64, whole) === whole ? TypedParameter.BIGINT.unsigned(whole) : TypedParameter.DECIMAL(digits)
}
