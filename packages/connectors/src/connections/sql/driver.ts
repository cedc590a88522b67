import type { CallError } from '@skein/engine'
import { type JsonObject, type Limits, own, type SqlRequest, wholeNumber } from '@skein/flow'
import type { Driver, DriverCall } from '../definition.ts'
import { checksCertificate } from './address-options.ts'
import { detectedField } from './declared-types.ts'
import { Rows, refuseRepeatedNames, tooLarge } from './rows.ts'
import type { Column, Dialect } from './session.ts'
import { type Transaction, Transactions } from './transactions.ts'

type Settings = { url: string; readOnly?: boolean }

/** MySQL has no RETURNING, so a statement without rows gives this one where it is declared. */
const INSERT_ID: Column = {
  name: 'insertId',
  field: { type: 'integer' },
  form: 'number',
  read: (id) => wholeNumber(String(id)),
}

/** A client holds a whole row before it shows any of it. On the wire, a value may take more bytes than in JSON. */
const mostOnTheWire = ({ resultBytes }: Limits) => resultBytes * 3 + 2 ** 20

export function sqlDriver(dialect: Dialect, limits: Limits): Driver<Settings> {
  const transactions = new Transactions(dialect)

  async function execute({ session, markSent, stop }: Transaction, request: SqlRequest, call: DriverCall) {
    const prepared = await session.prepare(request)
    const rows = new Rows(request, limits, call.onBytes)
    let received = 0
    session.onBytes = (count) => {
      received += count
      if (received > mostOnTheWire(limits)) stop(tooLarge(limits))
    }
    /** The clients call these from their sockets' events, where nothing may be thrown. */
    const orStop =
      <T>(take: (given: T) => void) =>
      (given: T) => {
        try {
          if (session.isOpen) take(given)
        } catch (error) {
          stop(error as CallError)
        }
      }
    await markSent()
    const { affected, insertId } = await prepared
      .execute({ columns: orStop(rows.columns.bind(rows)), row: orStop(rows.row.bind(rows)) })
      .finally(() => {
        session.onBytes = undefined
      })
    if (rows.hasColumns) return { rows: rows.all, count: rows.all.length }
    const givesId = insertId !== undefined && own(request.columns, INSERT_ID.name)
    rows.columns(givesId ? [INSERT_ID] : [])
    if (givesId) rows.row([insertId])
    return { rows: rows.all, count: affected }
  }

  return {
    call(settings, { input }, call): Promise<JsonObject> {
      const request = input as SqlRequest
      const readOnly = settings.readOnly || !request.mayWrite
      return transactions.run({ url: settings.url, readOnly }, call, async (transaction) => {
        const result = await execute(transaction, request, call)
        if (!readOnly) await transaction.session.commit()
        return result
      })
    },

    columns: ({ url, readOnly }, statement, call) =>
      transactions.run({ url, readOnly: readOnly || !statement.mayWrite }, call, async ({ session }) => {
        const { columns } = await session.prepare(statement)
        refuseRepeatedNames(columns)
        return Object.fromEntries(
          columns.map((column) => [column.name, detectedField(column, own(statement.columns, column.name))]),
        )
      }),

    // A session that is open already would not show that the password still works.
    test: ({ url }, call) =>
      transactions.run({ url, readOnly: true, isFresh: true }, call, async (transaction) => {
        const request = { verb: 'select', parameters: [], rest: dialect.identify, mayWrite: false, maxRows: 1 }
        const [product, user] = Object.values((await execute(transaction, request, call)).rows[0] ?? {})
        const checked = checksCertificate(transaction.address.tls) ? '' : ", without checking the server's certificate"
        const how = transaction.session.isEncrypted ? `over TLS${checked}` : 'without TLS'
        return { isVerified: true, message: `Signed in to ${product} as ${user}, ${how}` }
      }),

    close: () => transactions.close(),
  }
}
