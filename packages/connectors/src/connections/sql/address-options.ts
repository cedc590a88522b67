// Skein reads an address's options itself. The clients would take another host, a socket or a file from them.
import { CallError } from '@skein/engine'
import { own, parseText, type SqlDialect } from '@skein/flow'
import { addressSchema } from '../setting-schemas.ts'
import { HIDDEN } from '../typed-credentials.ts'

/** `prefer` and `require` encrypt without checking who answers, as the databases' own clients do. */
export type TlsMode = 'disable' | 'prefer' | 'require' | 'verify-ca' | 'verify-full'

export type AddressOptions = {
  tls: { mode: TlsMode; ca?: string; cert?: string; key?: string }
  connectMs: number
  /** All that were given, by their plain names. */
  options: Record<string, string>
}

const CONNECT_SECONDS = 10

const TLS_MODES: Record<string, TlsMode> = {
  disable: 'disable',
  disabled: 'disable',
  false: 'disable',
  allow: 'prefer',
  prefer: 'prefer',
  preferred: 'prefer',
  require: 'require',
  required: 'require',
  noverify: 'require',
  '{"rejectunauthorized":false}': 'require',
  acceptinvalidcerts: 'require',
  verifyca: 'verify-ca',
  verifyfull: 'verify-full',
  verifyidentity: 'verify-full',
  true: 'verify-full',
  strict: 'verify-full',
  '{"rejectunauthorized":true}': 'verify-full',
}

const ALIASES: Record<string, string> = {
  ssl: 'sslmode',
  sslaccept: 'sslmode',
  sslca: 'sslrootcert',
  currentschema: 'schema',
  searchpath: 'schema',
}
const COMMON = ['sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'user', 'password', 'connect_timeout']
const READ: Record<SqlDialect, string[]> = {
  postgres: [...COMMON, 'schema', 'application_name', 'options', 'channel_binding', 'sslnegotiation'],
  mysql: COMMON,
}
const ANOTHER_PLACE = ['host', 'hostaddr', 'port', 'socket', 'socketpath']

/** These tune another client's pool, encoding or parsing. Skein has its own, and the server converts text to UTF-8. */
const IGNORED =
  `pgbouncer connection_limit pool pool_mode pool_timeout pool_max_conns pool_min_conns statement_cache_size
  max_idle_connection_lifetime max_connection_lifetime keepalives keepalives_idle keepalives_interval keepalives_count
  reconnect autoReconnect charset encoding client_encoding characterEncoding useUnicode parseTime
  allowPublicKeyRetrieval uselibpqcompat supa`.split(/\s+/)

/** `ssl-mode`, `sslMode` and `SSL_MODE` are one name. */
const plain = (name: string) => name.toLowerCase().replace(/[-_ ]/g, '')

export class InvalidAddress extends CallError {
  constructor(readonly why: string) {
    super('connection-error', `The connection's url is not valid. ${why}`)
  }
}

export function readOptions(given: [string, string][], dialect: SqlDialect): AddressOptions {
  const options = Object.fromEntries(given.map(([written, value]) => [nameOf(written, dialect), value]))
  const seconds = Number(options.connecttimeout ?? 0)
  if (!(seconds >= 0 && seconds <= 3600)) throw new InvalidAddress('connect_timeout is a number of seconds, up to 3600')
  return { tls: tlsOf(options), connectMs: (seconds || CONNECT_SECONDS) * 1000, options }
}

/** Stands for a reference or a saved value, and passes through an address unchanged. */
const UNKNOWN = '0'.repeat(32)

/** What is written out is judged as it is saved, and what a reference gives once it is filled. */
export const databaseAddressSchema = (schemes: string[], dialect: SqlDialect) =>
  addressSchema(schemes).superRefine((template, context) => {
    const parts = parseText(template).parts.map((part) => (typeof part === 'string' ? part : UNKNOWN))
    const url = URL.parse(parts.join('').replaceAll(HIDDEN, UNKNOWN))
    const given = [...(url?.searchParams ?? [])].filter(([name]) => !name.includes(UNKNOWN))
    try {
      for (const [name] of given) nameOf(name, dialect)
      readOptions(
        given.filter(([, value]) => !value.includes(UNKNOWN)),
        dialect,
      )
    } catch (error) {
      if (!(error instanceof InvalidAddress)) throw error
      context.addIssue({ code: 'custom', message: error.why })
    }
  })

function nameOf(written: string, dialect: SqlDialect): string {
  const name = own(ALIASES, plain(written)) ?? plain(written)
  if (ANOTHER_PLACE.includes(name))
    throw new InvalidAddress(`Give the host and port before the path, not as the option ${written}`)
  if ([...READ[dialect], ...IGNORED].some((known) => plain(known) === name)) return name
  throw new InvalidAddress(`Remove the option ${written}. Only these are read: ${READ[dialect].join(', ')}`)
}

function tlsOf({ sslmode, sslrootcert, sslcert, sslkey }: Record<string, string>): AddressOptions['tls'] {
  const ca = sslrootcert === 'system' ? undefined : pem('sslrootcert', sslrootcert)
  const asked = sslmode === undefined ? (sslrootcert ? 'verify-full' : 'prefer') : own(TLS_MODES, plain(sslmode))
  if (!asked) throw new InvalidAddress('sslmode is one of disable, prefer, require, verify-ca and verify-full')
  const checksIssuer = asked === 'verify-ca' || (sslrootcert && (asked === 'require' || asked === 'prefer'))
  // Anyone can have a certificate from a public authority, so with those the name must be checked too.
  const mode = checksIssuer ? (ca ? 'verify-ca' : 'verify-full') : asked
  return { mode, ca, cert: pem('sslcert', sslcert), key: pem('sslkey', sslkey) }
}

function pem(option: string, value: string | undefined): string | undefined {
  if (value === undefined || value.includes('-----BEGIN ')) return value
  throw new InvalidAddress(
    `${option} cannot name a file. Keep the file's text in a secret, and write ${option}=<<secret.NAME>>`,
  )
}

export const checksCertificate = ({ mode }: AddressOptions['tls']) => mode === 'verify-ca' || mode === 'verify-full'
