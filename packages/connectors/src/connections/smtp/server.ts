import { unescape as percentDecode } from 'node:querystring'
import { domainToASCII } from 'node:url'
import { CallError } from '@skein/engine'
import ipaddr from 'ipaddr.js'
import { faultOfOptions } from './url-options.ts'

export type MailServer = {
  host: string
  port: number
  /** TLS from the first byte, as against STARTTLS. */
  secure: boolean
  login?: { user: string; pass: string }
  requireTLS: boolean
  ignoreTLS: boolean
  /** What Skein calls itself in its greeting. */
  name?: string
}

export function mailServerAt(address: string): MailServer {
  const { protocol, hostname, port, username, password, searchParams } = new URL(address)
  const fault = !username === !password ? faultOfOptions(searchParams) : 'Give both a user and a password, or neither'
  if (fault) throw new CallError('connection-error', `The connection's url is not valid. ${fault}`)
  const secure = protocol === 'smtps:' || port === '465'
  return {
    host: (domainToASCII(percentDecode(hostname)) || hostname).replace(/^\[|\]$/g, ''),
    port: Number(port) || (secure ? 465 : 587),
    secure,
    login: username ? { user: percentDecode(username), pass: percentDecode(password) } : undefined,
    requireTLS: searchParams.get('requireTLS') === 'true',
    ignoreTLS: searchParams.get('ignoreTLS') === 'true',
    name: searchParams.get('name') ?? undefined,
  }
}

/** Judged by the address that the socket reached, whatever its name. */
export function needsTls({ login, requireTLS, ignoreTLS }: MailServer, reached = ''): boolean {
  const isLoopback = ipaddr.isValid(reached) && ipaddr.process(reached).range() === 'loopback'
  return requireTLS || (login !== undefined && !ignoreTLS && !isLoopback)
}
