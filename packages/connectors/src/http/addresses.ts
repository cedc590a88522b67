import { lookup } from 'node:dns'
import { isIP, type LookupFunction } from 'node:net'
import { domainToASCII } from 'node:url'
import { CallError, type HttpRequest } from '@skein/engine'
import ipaddr from 'ipaddr.js'
import { buildConnector } from 'undici'

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3')
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96')

/** Whether the internet routes this address. An IPv4 address inside an IPv6 one is judged as itself. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false
  const address = ipaddr.process(text)
  if (address instanceof ipaddr.IPv6) {
    if (address.match(NAT64)) return ipaddr.fromByteArray(address.toByteArray().slice(12)).range() === 'unicast'
    if (!address.match(GLOBAL_IPV6)) return false
  }
  return address.range() === 'unicast'
}

/** One spelling for each host, whether it comes from a list or a URL. */
function canonicalHost(host: string): string {
  const name = host.trim().replace(/\.$/, '')
  return domainToASCII(isIP(name) === 6 ? `[${name}]` : name)
}

export function listsHost(hosts: readonly string[], host: string): boolean {
  const wanted = canonicalHost(host)
  return wanted !== '' && hosts.some((listed) => canonicalHost(listed) === wanted)
}

/** `allowedHosts` are the lists of every run above a call. */
export function refuseUnlessAllowed(host: string, allowedHosts: HttpRequest['allowedHosts']): void {
  const refusedBy = allowedHosts.find((hosts) => !listsHost(hosts, host))
  if (!refusedBy) return
  const message = `${host} is not in limits.allowedHosts of this agent or of a caller`
  throw new CallError('host-not-allowed', message, { refusedBy })
}

/** Judges the very addresses that the socket will use, so a name cannot change its answer after the check. */
export function guardedConnector(allowHosts: readonly string[]): buildConnector.connector {
  const open = buildConnector({})
  const guarded = buildConnector({ lookup: publicLookup })
  return (options, callback) => {
    const host = options.hostname
    if (listsHost(allowHosts, host)) return open(options, callback)
    // A literal address is never looked up.
    if (isIP(host) && !isPublicAddress(host)) return queueMicrotask(() => callback(notPublic(host), null))
    return guarded(options, callback)
  }
}

const publicLookup: LookupFunction = (host, options, callback) => {
  lookup(host, { ...options, all: true }, (error, addresses) => {
    if (error) return callback(error, [])
    if (!addresses.every(({ address }) => isPublicAddress(address))) return callback(notPublic(host), [])
    const [first] = addresses
    return options.all || !first ? callback(null, addresses) : callback(null, first.address, first.family)
  })
}

function notPublic(host: string): CallError {
  return new CallError(
    'host-not-allowed',
    `${host} is a loopback, private or link-local address. To reach it, list it in the server's SKEIN_ALLOW_HOSTS`,
  )
}
