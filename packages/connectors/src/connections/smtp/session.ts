import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { CallError } from '@skein/engine'
import type MimeNode from 'nodemailer/lib/mime-node'
import SMTPConnection from 'nodemailer/lib/smtp-connection'
import { refuseUnlessAllowed } from '../../http/addresses.ts'
import type { DriverCall } from '../definition.ts'
import { failureToConnect, failureToSend, listRefusals } from './failures.ts'
import { type MailServer, needsTls } from './server.ts'

export type SessionCall = Pick<DriverCall, 'signal' | 'allowedHosts' | 'silenceMs' | 'redact' | 'prepare'>

const CONNECT_MS = 30_000
/** nodemailer takes 0 for its default. */
const LONGEST_TIMER_MS = 2 ** 31 - 1

type Session = {
  connection: SMTPConnection
  /** Ends with the command, or with the connection. */
  ask<T>(command: (done: (error?: Error | null, result?: T) => void) => void): Promise<T>
}

/** Connects and signs in, and sends nothing. */
export const signIn = (server: MailServer, call: SessionCall) =>
  withSession(server, call, async ({ connection }) => ({
    isEncrypted: connection.secure,
    isSignedIn: connection.authenticated,
    offersSignIn: connection.allowsAuth,
  }))

/** Gives the recipients, all of whom the server took. */
export const deliver = (server: MailServer, message: MimeNode, call: SessionCall): Promise<string[]> =>
  withSession(server, call, async ({ connection, ask }) => {
    let hasLeft = false
    const data = message.createReadStream().once('end', () => {
      hasLeft = true
    })
    const answer = ask<SMTPConnection.SentMessageInfo>((done) =>
      connection.send(message.getEnvelope(), data, done),
    ).catch((error) => {
      throw failureToSend(error, server, hasLeft, call.redact)
    })
    // The server takes a mail only at the mark that follows its last byte.
    await call.prepare(Promise.race([answer, new Promise((resolve) => data.once('end', resolve))]))
    const { accepted, rejectedErrors } = await answer
    if (!rejectedErrors) return accepted
    const refused = `${server.host} refused ${listRefusals(rejectedErrors, call.redact)}`
    const others = accepted.length === 1 ? accepted[0] : `the ${accepted.length} other recipients`
    // Another try would send it to those again.
    throw new CallError('mail-error', `The mail went to ${others}, but ${refused}`, {
      unanswered: true,
      turnedDown: true,
    })
  })

/** The socket is opened here and not by nodemailer, so that an abort can close it and its address is known. */
async function withSession<T>(server: MailServer, call: SessionCall, use: (session: Session) => Promise<T>) {
  refuseUnlessAllowed(server.host, call.allowedHosts)
  const socket = connect({ host: server.host, port: server.port, timeout: CONNECT_MS })
  const stop = () => socket.destroy(new Error('the call was stopped'))
  call.signal.addEventListener('abort', stop)
  if (call.signal.aborted) stop()
  let session: Session | undefined
  async function open(): Promise<Session> {
    try {
      await connected(socket)
      session = sessionOn(socket, server, call)
      const { connection, ask } = session
      await ask((done) => connection.connect(done))
      if (server.login && connection.allowsAuth) await ask<boolean>((done) => connection.login(server.login, done))
      return session
    } catch (error) {
      throw failureToConnect(error as Error, server, call.redact)
    }
  }
  try {
    const opened = await call.prepare(open())
    const result = await use(opened)
    opened.connection.quit()
    return result
  } catch (error) {
    socket.destroy()
    throw error
  } finally {
    call.signal.removeEventListener('abort', stop)
    session?.connection.close()
  }
}

async function connected(socket: Socket): Promise<void> {
  const giveUp = () => socket.destroy(new Error('the connection timed out'))
  await once(socket.once('timeout', giveUp), 'connect')
  socket.off('timeout', giveUp).setTimeout(0)
}

function sessionOn(socket: Socket, server: MailServer, { silenceMs }: SessionCall): Session {
  const { host, port, secure, ignoreTLS, name } = server
  const connection = new SMTPConnection({
    connection: socket,
    host,
    port,
    secure,
    ignoreTLS,
    name,
    requireTLS: needsTls(server, socket.remoteAddress),
    socketTimeout: silenceMs || LONGEST_TIMER_MS,
  })
  const ended = new Promise<never>((_, reject) => {
    socket.on('error', reject)
    // Later, so that the server's last words reach the command first.
    connection.on('error', reject).on('end', () => setImmediate(reject, new Error('the connection was closed')))
  })
  const ask: Session['ask'] = (command) =>
    new Promise((resolve, reject) => {
      ended.catch(reject)
      command((error, result) => (error ? reject(error) : resolve(result as NonNullable<typeof result>)))
    })
  return { connection, ask }
}
