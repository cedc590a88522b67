import { BlockList, isIP } from 'node:net'
import { Directory } from '@skein/store/auth'
import type { Cipher } from '../../platform/cipher.ts'
import { ApiError } from '../../platform/errors.ts'
import type { AccessServices } from '../context.ts'
import type { AuthRequest } from './accounts.ts'
import { limitGuesses } from './rate-limits.ts'
import { hashOf } from './tokens.ts'

const LOOPBACK = new BlockList()
LOOPBACK.addSubnet('127.0.0.0', 8)
LOOPBACK.addAddress('::1', 'ipv6')

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, '').toLowerCase()
  const family = isIP(bare)
  return family ? LOOPBACK.check(bare, family === 6 ? 'ipv6' : 'ipv4') : /(^|\.)localhost$/.test(bare)
}

/** What the first owner must enter on a server that others can reach. It is void once there is an owner. */
export class SetUpToken {
  private readonly token: string
  private printed = false

  constructor(cipher: Cipher) {
    // Derived, so that every server of an installation prints the same one.
    this.token = cipher.derive('set-up token').subarray(0, 16).toString('hex')
  }

  /** Not through the log, whose level may hide it and whose lines are often sent elsewhere. */
  printOnce(): void {
    if (!this.printed) console.error(`To create the first owner, enter this set-up token: ${this.token}`)
    this.printed = true
  }

  matches(given: string): boolean {
    return hashOf(given.trim()) === hashOf(this.token)
  }
}

export async function announceSetUpToken(app: AccessServices): Promise<void> {
  if (!isLoopback(app.settings.host) && !(await new Directory(app.unbound).hasMembers())) app.setUpToken.printOnce()
}

/** A proxy opens a loopback server to others too. Its token is printed when the first such visitor comes. */
export function askForSetUpToken({ app, request: { hostname, headers } }: AuthRequest): boolean {
  const isLocal = isLoopback(app.settings.host) && isLoopback(hostname)
  if (isLocal && !headers['x-forwarded-for'] && !headers.forwarded) return false
  app.setUpToken.printOnce()
  return true
}

export async function checkSetUpToken(visit: AuthRequest, given = ''): Promise<void> {
  if (!askForSetUpToken(visit)) return
  await limitGuesses(visit, 'set-up', async () => {
    if (visit.app.setUpToken.matches(given)) return
    throw new ApiError(403, 'wrong-set-up-token', 'Enter the set-up token that this server printed')
  })
}
