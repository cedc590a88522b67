import { unescape as percentDecode } from 'node:querystring'
import type { SqlDialect } from '@skein/flow'
import { type AddressOptions, InvalidAddress, readOptions } from './address-options.ts'

export type Address = AddressOptions & { host: string; port: number; user: string; password: string; database: string }

const PORTS: Record<SqlDialect, number> = { postgres: 5432, mysql: 3306 }

export function readAddress(text: string, dialect: SqlDialect): Address {
  const url = new URL(text)
  if (/[%,]/.test(url.hostname)) throw new InvalidAddress('It must name one host, and cannot name a socket')
  const given = readOptions([...url.searchParams], dialect)
  const { user = percentDecode(url.username), password = percentDecode(url.password) } = given.options
  if (!user) throw new InvalidAddress(`It names no user, as in ${url.protocol}//user:password@host/database`)
  return {
    ...given,
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || PORTS[dialect]),
    user,
    password,
    database: percentDecode(url.pathname.slice(1)),
  }
}
