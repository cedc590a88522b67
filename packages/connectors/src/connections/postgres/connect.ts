import { Socket } from 'node:net'
import pg from 'pg'
import type { Address } from '../sql/address.ts'
import { checksCertificate } from '../sql/address-options.ts'
import { NoTls, Refusal, type Session } from '../sql/session.ts'
import { refusalOf } from './exchange.ts'
import { PostgresSession } from './session.ts'

/** Every setting is given, since pg takes a missing one from the server's own PG variables and password file. */
export async function connect(address: Address, signal: AbortSignal): Promise<Session> {
  const { host, port, user, password, tls, options } = address
  const { mode, ...certificates } = tls
  const socket = new Socket()
  let lacksBinding = options.channelbinding === 'require'
  function refuseIfUnbound(): void {
    if (lacksBinding) throw new Error('the server offers no channel binding')
  }
  const client = new pg.Client({
    host,
    port,
    user,
    password() {
      refuseIfUnbound()
      if (password) return password
      throw new Refusal('it asks for a password, and the url has none', '28P01')
    },
    stream: () => socket,
    keepAlive: true,
    client_encoding: 'utf8',
    enableChannelBinding: options.channelbinding !== 'disable',
    sslnegotiation: mode !== 'disable' && options.sslnegotiation === 'direct' ? 'direct' : 'postgres',
    ssl: mode !== 'disable' && {
      ...certificates,
      rejectUnauthorized: checksCertificate(tls),
      ...(mode === 'verify-ca' && { checkServerIdentity: () => undefined }),
    },
  })
  const startup = {
    user,
    database: address.database || user,
    application_name: options.applicationname ?? 'Skein',
    ...(options.options && { options: options.options }),
  }
  Object.assign(client, { getStartupConf: () => startup })
  // pg uses channel binding where it is offered, and has no way to insist.
  client.connection.on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
    if (mode !== 'disable' && mechanisms.includes('SCRAM-SHA-256-PLUS')) lacksBinding = false
  })
  // Whatever waits for the server is told too, and an idle session is found closed.
  client.on('error', () => socket.destroy())
  const hangUp = () => socket.destroy()
  signal.addEventListener('abort', hangUp)
  try {
    await client.connect()
    refuseIfUnbound()
  } catch (error) {
    hangUp()
    throw /does not support SSL/.test(String(error)) ? new NoTls() : refusalOf(error, { isSigningIn: true })
  }
  return new PostgresSession(client, socket, mode !== 'disable', options.schema)
}
