import { once } from 'node:events'
import { SMTPServer } from 'smtp-server'
import { onTestFinished } from 'vitest'

/** A mail server for one test, which answers as its handlers say. */
export async function mailServer(handlers = {}) {
  const server = new SMTPServer({ authOptional: true, hideSTARTTLS: true, disableReverseLookup: true, ...handlers })
  const sockets = []
  server.on('error', () => {}).server.on('connection', (socket) => sockets.push(socket))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const hangUp = () => sockets.map((socket) => socket.destroy())
  const close = () => hangUp() && server.server.close()
  onTestFinished(close)
  return { url: `smtp://127.0.0.1:${server.server.address().port}`, sockets, hangUp, close }
}
