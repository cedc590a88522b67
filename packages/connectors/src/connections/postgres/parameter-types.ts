// PostgreSQL gives each parameter one type as it reads the statement. Which one fits is found by asking it.
import { type BoundStatement, isNumber, type Parameter, sqlOf } from '@skein/flow'
import pg from 'pg'
import { Refusal } from '../sql/session.ts'
import type { Described, Typed } from './exchange.ts'

const { builtins: OID } = pg.types
const LEFT_TO_SERVER = 0
const MOST_SUSPECTS = 8

const UNKNOWN_TYPE = '42P18'
/** No such operator or function, several of them, types that do not match, no such cast, and a literal of another type. */
const WRONG_TYPE = ['42883', '42725', '42804', '42846', '22P02']
/** An expression is not the one in `group by`, or not the one after `distinct`. */
const NOT_THE_SAME = ['42803', '42P10']

type Describe = (statement: Typed) => Promise<Described | Refusal>

/** `values` are those of `$1`, `$2` and so on. */
export type TypedStatement = Described & { text: string; values: Parameter[] }

function typeOfLiteral(value: number | bigint | boolean): number {
  if (typeof value === 'boolean') return OID.BOOL
  const fits = (bits: number) => BigInt.asIntN(bits, BigInt(value)) === BigInt(value)
  if (typeof value === 'number' && !Number.isInteger(value)) return OID.NUMERIC
  return fits(32) ? OID.INT4 : fits(64) ? OID.INT8 : OID.NUMERIC
}

/**
 * The types that a value may have, the best first. A number or a boolean has that of its literal. Where that does not
 * fit, as for a text column, it has the type of its place, but not beside `<` or `+`: as text, 1000 is less than 50.
 */
function typesFor({ value, place, isExample }: Parameter): number[] {
  if (value === null || typeof value === 'string') return [LEFT_TO_SERVER, OID.TEXT]
  if (typeof value === 'object') return place === 'column' ? [OID.JSONB] : [LEFT_TO_SERVER, OID.JSONB]
  const literal = typeOfLiteral(value)
  const isFraction = isNumber(value) && literal === OID.NUMERIC && Number(value) % 1 !== 0
  if (isFraction && place === 'column') return [OID.FLOAT8]
  if (isExample) return isFraction ? [literal, OID.INT4, LEFT_TO_SERVER] : [literal, LEFT_TO_SERVER]
  return place === 'operand' ? [literal] : [literal, LEFT_TO_SERVER]
}

/**
 * Each use of a reference is a parameter of its own, since its places may need different types. They are one only if
 * the server must see that two expressions are the same.
 */
export async function typeStatement(statement: BoundStatement, describe: Describe): Promise<TypedStatement> {
  const { parameters } = statement
  const apart = sqlOf(statement, (_, i) => `$${i + 1}`)
  const values = [...new Map(parameters.map((parameter) => [parameter.source, parameter])).values()]
  return findTypes(apart, parameters, describe).catch((error) => {
    if (!(error instanceof Refusal && NOT_THE_SAME.includes(error.state)) || values.length === parameters.length)
      throw error
    const numbers = new Map(values.map(({ source }, i) => [source, i + 1]))
    const shared = sqlOf(statement, ({ source }) => `$${numbers.get(source)}`)
    return findTypes(shared, values, describe)
  })
}

async function findTypes(text: string, values: Parameter[], describe: Describe): Promise<TypedStatement> {
  const describeWith = (choices: number[][]) => describe({ text, types: choices.map(([type = 0]) => type) })

  /** Moves values on to their next type: the first suspects for which that changes the server's answer. */
  async function mend(choices: number[][], refusal: Refusal) {
    for (const suspects of suspectsOf(refusal, text, values, choices)) {
      const changed = choices.map((types, i) => (suspects.has(i) ? types.slice(1) : types))
      const answer = await describeWith(changed)
      const isSame = answer instanceof Refusal && answer.message === refusal.message && answer.at === refusal.at
      if (!isSame) return { choices: changed, answer }
    }
    throw refusal
  }

  const choices = values.map(typesFor)
  let tried = { choices, answer: await describeWith(choices) }
  while (tried.answer instanceof Refusal) tried = await mend(tried.choices, tried.answer)
  return { ...tried.answer, text, values }
}

/**
 * The values whose type may be the cause, and that have another to try: each by itself, from the nearest to the error
 * on, and then together all that are tested for equality, as in `zip in ($1, $2)`.
 */
function suspectsOf({ state, message, at = 0 }: Refusal, text: string, values: Parameter[], choices: number[][]) {
  const usesIn = (sql: string) =>
    [...sql.matchAll(/\$(\d+)/g)]
      .map(({ 1: number, index }) => ({ value: Number(number) - 1, distance: Math.abs(index - at) }))
      .filter(({ value }) => (choices[value]?.length ?? 0) > 1)
  if (state === UNKNOWN_TYPE) return usesIn(message).map(({ value }) => new Set([value]))
  if (!WRONG_TYPE.includes(state)) return []
  const typed = usesIn(text)
    .sort((a, b) => a.distance - b.distance)
    .map(({ value }) => value)
    .filter((value) => choices[value]?.[0] !== LEFT_TO_SERVER)
  const compared = new Set(typed.filter((value) => values[value]?.place === 'equality'))
  return [...typed.slice(0, MOST_SUSPECTS).map((value) => new Set([value])), ...(compared.size > 1 ? [compared] : [])]
}
