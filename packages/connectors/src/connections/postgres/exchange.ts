// pg's own queries cannot describe a statement without running it, and read values by parsers that the process shares.
import pg from 'pg'
import { Refusal } from '../sql/session.ts'

export type Cells = (string | null)[]
export type Described = { parameters: number[]; fields: pg.FieldDef[] }
export type Typed = { text: string; types: number[] }

/** After a fatal error the server hangs up, perhaps in the midst of a commit. */
export function refusalOf(error: unknown, { isSigningIn = false } = {}): unknown {
  if (!(error instanceof pg.DatabaseError)) return error
  if (!isSigningIn && /^(08(?!P01)|57P|25P0[34])/.test(error.code ?? '')) return error
  const said = [error.message, error.detail, error.hint].flatMap((part) => part?.replace(/\.$/, '') ?? [])
  return new Refusal(said.join('. '), error.code ?? '', Number(error.position ?? 0))
}

const ignore = () => {}

/** Sends messages of the extended protocol, which takes one statement only, and waits until the server is ready again. */
function exchange(client: pg.Client, send: (connection: pg.Connection) => void, handlers: object): Promise<void> {
  return new Promise((resolve, reject) => {
    const query = {
      handleRowDescription: ignore,
      handleEmptyQuery: ignore,
      handleCopyData: ignore,
      handleCopyInResponse: () => client.connection.stream.destroy(),
      ...handlers,
      handleError: (error: unknown) => reject(refusalOf(error)),
      handleReadyForQuery: () => resolve(),
      submit(connection: pg.Connection) {
        connection.stream.cork()
        send(connection)
        connection.sync()
        connection.stream.uncork()
      },
    }
    client.query(query)
  })
}

const parse = (connection: pg.Connection, { text, types }: Typed) =>
  connection.parse({ name: '', text, types: types.map(String) }, true)

/** A type of 0 is left to the server. */
export async function describe(client: pg.Client, statement: Typed): Promise<Described> {
  const described: Described = { parameters: [], fields: [] }
  const onParameters = ({ dataTypeIDs }: { dataTypeIDs: number[] }) => {
    described.parameters = dataTypeIDs
  }
  function send(connection: pg.Connection): void {
    parse(connection, statement)
    connection.describe({ type: 'S' }, true)
  }
  client.connection.on('parameterDescription', onParameters)
  await exchange(client, send, {
    handleRowDescription: ({ fields }: Described) => {
      described.fields = fields
    },
  }).finally(() => client.connection.off('parameterDescription', onParameters))
  return described
}

/** Gives the number of rows that the statement affected. */
export async function execute(client: pg.Client, statement: Typed, values: Cells, onRow: (cells: Cells) => void) {
  let affected = 0
  function send(connection: pg.Connection): void {
    parse(connection, statement)
    connection.bind({ values }, true)
    connection.execute({}, true)
  }
  await exchange(client, send, {
    handleDataRow: ({ fields }: { fields: Cells }) => onRow(fields),
    handleCommandComplete: ({ text }: { text: string }) => {
      affected = Number(/ (\d+)$/.exec(text)?.[1] ?? 0)
    },
  })
  return affected
}
