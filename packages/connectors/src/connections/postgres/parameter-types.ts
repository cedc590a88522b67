import { type BoundStatement, isNumber, type Json, type Parameter } from '@skein/flow'
import pg from 'pg'
import { Refusal } from '../sql/session.ts'
import { type Described, describe } from './exchange.ts'

const { builtins: OID } = pg.types
const INTEGERS: (number | undefined)[] = [OID.INT2, OID.INT4, OID.INT8]
const LEFT_TO_SERVER = 0
const [UNKNOWN_TYPE, AMBIGUOUS_OPERATOR] = ['42P18', '42725']

const isFraction = (value: Json) => typeof value === 'number' && !Number.isInteger(value)

function ownTypeOf({ value, place }: Parameter): number {
  if (value === null || typeof value === 'string') return OID.TEXT
  if (typeof value === 'boolean') return OID.BOOL
  if (typeof value === 'object') return OID.JSONB
  if (isFraction(value)) return place === 'column' ? OID.FLOAT8 : OID.NUMERIC
  return BigInt.asIntN(64, BigInt(value)) === BigInt(value) ? OID.INT8 : OID.NUMERIC
}

/**
 * A value has the type that its place needs. It has its own where the place does not say, as in `$1 is null`, and where
 * a fraction meets a whole number, as in `quantity * $1`. `beginAgain` follows a refusal, which ends the transaction.
 */
export async function describeWithValues(
  client: pg.Client,
  { text, parameters }: BoundStatement,
  beginAgain: () => Promise<void>,
): Promise<Described> {
  const typed = new Set(
    parameters.filter(({ value, place }) => place === 'column' && value !== null && typeof value !== 'string'),
  )
  function typeMore(needsIt: (parameter: Parameter, index: number) => boolean): boolean {
    const before = typed.size
    for (const parameter of parameters.filter(needsIt)) typed.add(parameter)
    return typed.size > before
  }

  for (;;) {
    const types = parameters.map((parameter) => (typed.has(parameter) ? ownTypeOf(parameter) : LEFT_TO_SERVER))
    try {
      const described = await describe(client, { text, types })
      const isTakenForWhole = ({ value, place }: Parameter, i: number) =>
        place === 'operand' && isFraction(value) && INTEGERS.includes(described.parameters[i])
      if (!typeMore(isTakenForWhole)) return described
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const named = Number(/\$(\d+)/.exec(error.message)?.[1]) - 1
      const isMeant = ({ value }: Parameter, i: number) =>
        error.state === UNKNOWN_TYPE ? i === named : error.state === AMBIGUOUS_OPERATOR && isNumber(value)
      if (!typeMore(isMeant)) throw error
      await beginAgain()
    }
  }
}
