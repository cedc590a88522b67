// Values travel as the server's own text, and are read here, so that none is rounded or moved to another zone.
import { type Field, type Json, stringifyJson, toText, wholeNumber } from '@skein/flow'
import pg from 'pg'
import { parseExactJson } from '../sql/numbers.ts'
import type { Column } from '../sql/session.ts'

const { builtins: OID } = pg.types
const TEXT_ARRAY: number = 1009

/** A type that is no domain, or an array of one. */
export type PgType = { oid: number; isArray: boolean }

type Reader = { type: Field['type']; read(text: string): Json; form?: Column['form'] }

const TEXT: Reader = { type: 'string', read: (text) => text }
const INTEGER: Reader = { type: 'integer', read: wholeNumber, form: 'number' }
const FLOAT: Reader = {
  type: 'number',
  read: (text) => (Number.isFinite(Number(text)) ? Number(text) : text),
  form: 'number',
}
const JSON_VALUE: Reader = { type: 'any', read: parseExactJson }

const TIMESTAMP = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)(\.\d+)?(?:([+-])(\d\d)(?::(\d\d))?(?::(\d\d))?)?$/

/** One that ISO 8601 cannot write, such as `infinity`, stays the server's text. */
function isoTime(text: string): string {
  const [, date, time, fraction = '', sign, hours, minutes = 0, seconds = 0] = TIMESTAMP.exec(text) ?? []
  if (!date) return text
  if (!sign) return `${date}T${time}${fraction}`
  const offset = Number(`${sign}1`) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds))
  return new Date(Date.parse(`${date}T${time}Z`) - offset * 1000).toISOString().replace('.000', fraction)
}

const READERS = new Map<number, Reader>([
  [OID.BOOL, { type: 'boolean', read: (text) => text === 't' }],
  [OID.INT2, INTEGER],
  [OID.INT4, INTEGER],
  [OID.INT8, INTEGER],
  [OID.OID, INTEGER],
  [OID.FLOAT4, FLOAT],
  [OID.FLOAT8, FLOAT],
  [OID.NUMERIC, { ...TEXT, form: 'decimal' }],
  [OID.JSON, JSON_VALUE],
  [OID.JSONB, JSON_VALUE],
  [OID.TIMESTAMP, { type: 'string', read: isoTime }],
  [OID.TIMESTAMPTZ, { type: 'string', read: isoTime }],
  [OID.BYTEA, { type: 'string', read: (text) => Buffer.from(text.slice(2), 'hex').toString('base64') }],
  [OID.TEXT, TEXT],
  [OID.VARCHAR, TEXT],
  [OID.UUID, TEXT],
  [OID.DATE, TEXT],
])

export const isPlainType = (oid: number) => READERS.has(oid)

type Members = string | null | Members[]
const parseArray: (text: string) => Members = pg.types.getTypeParser(TEXT_ARRAY)

/** The server does not say whether a column can be null, nor how many dimensions an array has. */
export function columnOf(name: string, { oid, isArray }: PgType): Column {
  const { type, form, read } = READERS.get(oid) ?? TEXT
  const readAll = (members: Members): Json =>
    Array.isArray(members) ? members.map(readAll) : members === null ? null : read(members)
  const field: Field = { type, required: false }
  return {
    name,
    form,
    field: isArray ? { type: 'array', required: false, items: field } : field,
    read: (cell) => readAll(isArray ? parseArray(String(cell)) : String(cell)),
  }
}

/** A text is read by the server as the type that its place needs. */
export function parameterText(value: Json, { oid, isArray }: PgType): string | null {
  if (value === null) return null
  if (!isArray || !Array.isArray(value)) return toText(value)
  const holdsJson = READERS.get(oid) === JSON_VALUE
  function member(one: Json): string {
    if (one === null) return 'NULL'
    if (Array.isArray(one) && !holdsJson) return `{${one.map(member).join(',')}}`
    return `"${(holdsJson ? stringifyJson(one) : toText(one)).replace(/["\\]/g, '\\$&')}"`
  }
  return `{${value.map(member).join(',')}}`
}
