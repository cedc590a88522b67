// Skein reads a database's address itself. The clients would take another host, a socket or a file from its options.
import { unescape as percentDecode } from 'node:querystring'
import { CallError } from '@skein/engine'
import { own } from '@skein/flow'

/** `prefer` and `require` encrypt without checking who answers, as the databases' own clients do. */
export type TlsMode = 'disable' | 'prefer' | 'require' | 'verify-ca' | 'verify-full'

export type Address = {
  host: string
  port: number
  user: string
  password: string
  database: string
  tls: { mode: TlsMode; ca?: string; cert?: string; key?: string }
  connectMs: number
  /** The dialect's own options, by their plain names. */
  options: Record<string, string>
}

export type AddressRules = { port: number; options: string[] }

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
  verifyca: 'verify-ca',
  verifyfull: 'verify-full',
  verifyidentity: 'verify-full',
  true: 'verify-full',
  strict: 'verify-full',
  '{"rejectunauthorized":true}': 'verify-full',
}

const ALIASES: Record<string, string> = { ssl: 'sslmode', sslaccept: 'sslmode', sslca: 'sslrootcert' }
const COMMON = ['sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'user', 'password', 'connect_timeout']
const ANOTHER_PLACE = ['host', 'hostaddr', 'port', 'socket', 'socketpath']

/** `ssl-mode`, `sslMode` and `SSL_MODE` are one name. */
const plain = (name: string) => name.toLowerCase().replace(/[-_ ]/g, '')

const invalid = (why: string) => new CallError('connection-error', `The connection's url is not valid. ${why}`)

export function readAddress(text: string, rules: AddressRules): Address {
  const url = new URL(text)
  if (/[%,]/.test(url.hostname)) throw invalid('It must name one host, and cannot name a socket')
  const options = optionsOf(url, [...COMMON, ...rules.options])
  const user = options.user ?? percentDecode(url.username)
  if (!user) throw invalid(`It names no user, as in ${url.protocol}//user:password@host/database`)
  const seconds = Number(options.connecttimeout ?? 0)
  if (!(seconds >= 0 && seconds <= 3600)) throw invalid('connect_timeout is a number of seconds, up to 3600')
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || rules.port),
    user,
    password: options.password ?? percentDecode(url.password),
    database: percentDecode(url.pathname.slice(1)),
    tls: tlsOf(options),
    connectMs: (seconds || CONNECT_SECONDS) * 1000,
    options,
  }
}

function optionsOf(url: URL, known: string[]): Record<string, string> {
  const options = [...url.searchParams].map(([written, value]) => {
    const name = own(ALIASES, plain(written)) ?? plain(written)
    if (ANOTHER_PLACE.includes(name))
      throw invalid(`Give the host and port before the path, not as the option ${written}`)
    if (!known.map(plain).includes(name))
      throw invalid(`It has the option ${written}. Only these are read: ${known.join(', ')}`)
    return [name, value]
  })
  return Object.fromEntries(options)
}

function tlsOf({ sslmode, sslrootcert, sslcert, sslkey }: Record<string, string>): Address['tls'] {
  const ca = sslrootcert === 'system' ? undefined : pem('sslrootcert', sslrootcert)
  const asked = sslmode === undefined ? (sslrootcert ? 'verify-full' : 'prefer') : own(TLS_MODES, plain(sslmode))
  if (!asked) throw invalid('sslmode is one of disable, prefer, require, verify-ca and verify-full')
  const checksIssuer = asked === 'verify-ca' || (sslrootcert && (asked === 'require' || asked === 'prefer'))
  // Anyone can have a certificate from a public authority, so with those the name must be checked too.
  const mode = checksIssuer ? (ca ? 'verify-ca' : 'verify-full') : asked
  return { mode, ca, cert: pem('sslcert', sslcert), key: pem('sslkey', sslkey) }
}

function pem(option: string, value: string | undefined): string | undefined {
  if (value === undefined || value.includes('-----BEGIN ')) return value
  throw invalid(`${option} cannot name a file. Keep the file's text in a secret, and write ${option}=<<secret.NAME>>`)
}

export const checksCertificate = ({ mode }: Address['tls']) => mode === 'verify-ca' || mode === 'verify-full'
