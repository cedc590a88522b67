// The server says which type it expects in each place. Where a value needs more than a `?`, it is asked again.
import { type BoundStatement, sqlOf } from '@skein/flow'
import type { FieldPacket, PrepareStatementInfo } from 'mysql2'
import { Refusal } from '../sql/session.ts'
import { columnOf, literalOfExample, parameterOf, placeholderOf } from './values.ts'

export type Statement = PrepareStatementInfo & { columns: FieldPacket[]; parameters: FieldPacket[] }

/** An expression is not the one in `group by`, or not the one after `distinct`. */
const NOT_THE_SAME = /only_full_group_by|incompatible with DISTINCT/
const USE_A_NAME =
  'MySQL takes two uses of a reference for different values. Name the expression with AS, and group or order by that name'

/** Gives nothing where `prepare` does. */
export async function prepareWithValues(
  bound: BoundStatement,
  prepare: (text: string) => Promise<Statement | undefined>,
) {
  const { parameters } = bound
  const plain = await prepare(sqlOf(bound, () => '?')).catch((error) => Promise.reject(withHint(error, bound)))
  if (!plain) return undefined
  const wanted = plain.parameters.map(({ columnType }) => columnType)
  const prepareAgain = async (written: (string | undefined)[]) =>
    written.some(Boolean) ? prepare(sqlOf(bound, (_, i) => written[i] ?? '?')) : undefined

  const statement = (await prepareAgain(parameters.map((one, i) => placeholderOf(one, wanted[i])))) ?? plain
  // Some places take no fraction, as the offset of `lag` does.
  const typed = await prepareAgain(parameters.map((one, i) => literalOfExample(one, wanted[i]))).catch((error) =>
    error instanceof Refusal ? undefined : Promise.reject(error),
  )
  return {
    columns: statement.columns.map((column, i) => ({ ...columnOf(typed?.columns[i] ?? column), name: column.name })),
    start: () => statement.execute(parameters.map((one, i) => parameterOf(one, wanted[i]))),
  }
}

function withHint(error: unknown, { parameters }: BoundStatement): unknown {
  const repeatsReference = new Set(parameters.map(({ source }) => source)).size < parameters.length
  if (!(error instanceof Refusal && repeatsReference && NOT_THE_SAME.test(error.message))) return error
  return new Refusal(`${error.message}. ${USE_A_NAME}`, error.state)
}
