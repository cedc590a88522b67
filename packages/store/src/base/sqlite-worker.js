// The thread of a `SqliteReader`. It is JavaScript, so that a checkout can start it without a TypeScript loader.
import { parentPort, workerData } from 'node:worker_threads'
import Database from 'libsql'

const db = new Database(workerData, { timeout: 5000 })
db.exec('PRAGMA query_only = ON')

function read({ sql, args }) {
  const statement = db.prepare(sql)
  const columns = statement.columns()
  if (columns.length === 0) throw new Error('A scan cannot write')
  return {
    columns: columns.map(({ name }) => name),
    columnTypes: columns.map(({ type }) => type ?? ''),
    rows: statement.raw(true).all(args),
    rowsAffected: 0,
  }
}

parentPort.on('message', (query) => {
  if (query === 'close') {
    db.close()
    return parentPort.close()
  }
  try {
    parentPort.postMessage({ result: read(query) })
  } catch ({ message, code, rawCode }) {
    parentPort.postMessage({ failure: { message, code, rawCode } })
  }
})
