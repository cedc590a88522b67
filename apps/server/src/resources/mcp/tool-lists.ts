import type { Description } from '@skein/connectors/connections'
import { LRUCache } from 'lru-cache'
import { bindOrg } from '../../platform/context.ts'
import { ApiError } from '../../platform/errors.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import type { Org } from '../context.ts'
import type { McpServer } from './servers.ts'
import { askForTools, keepTools } from './tools.ts'

/** How long others wait for a server. It is asked for longer, and a late answer is kept too. */
export const PATIENCE_MS = { withList: 5_000, withoutList: 10_000 }

type Refresh = { startedAt: number; done: Promise<Description> }
type Outcome = { at: number; failure?: string }

const keyOf = (org: OrgHandle, { name, version }: McpServer) => `${org.id} ${name} ${version}`

/** What the promise gives, or nothing if it fails or takes longer. */
export function resultWithin<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, Math.max(ms, 0), undefined)
    promise.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer))
  })
}

/** Renews the kept lists of tools, with one request to a server at a time, and knows how this process's last one went. */
export class ToolLists {
  private readonly underWay = new Map<string, Refresh>()
  private readonly outcomes = new LRUCache<string, Outcome>({ max: 10_000 })

  /** Why the kept list, if there is one, may be out of date. */
  failureOf(org: OrgHandle, server: McpServer): string | undefined {
    return this.outcomes.get(keyOf(org, server))?.failure
  }

  /** Asks the server and keeps its answer. `asked` is a request that was made already. A failure is a 424. */
  refresh(org: Org, server: McpServer, asked?: Promise<Description>): Promise<Description> {
    return this.join(org, server, asked).done
  }

  /**
   * Never fails. The time counts from the start of the request, so a server that hangs holds up only the first to
   * ask. Call it outside `betweenDeploys`.
   */
  async refreshBriefly(org: Org, server: McpServer, patienceMs?: number): Promise<void> {
    const ms = patienceMs ?? (server.operations.id ? PATIENCE_MS.withList : PATIENCE_MS.withoutList)
    const key = keyOf(org, server)
    const { startedAt, done } = this.join(org, server)
    await resultWithin(startedAt + ms - Date.now(), done)
    const last = this.outcomes.get(key)
    if (last && (last.at >= startedAt || last.failure)) return
    this.outcomes.set(key, { at: startedAt, failure: `${server.name} did not answer in ${ms / 1000} s` })
  }

  /** Nobody waits for a server that failed the last time. */
  async refreshIfOlder(org: Org, server: McpServer, ageMs: number, patienceMs?: number): Promise<void> {
    const last = this.outcomes.get(keyOf(org, server))
    if (last && Date.now() - last.at < ageMs) return
    if (last?.failure) this.join(org, server)
    else await this.refreshBriefly(org, server, patienceMs)
  }

  /** Call it once the sessions are closed, which ends the requests. */
  async stop(): Promise<void> {
    await Promise.allSettled([...this.underWay.values()].map(({ done }) => done))
  }

  private join(org: Org, server: McpServer, asked?: Promise<Description>): Refresh {
    const key = keyOf(org, server)
    const joined = this.underWay.get(key)
    if (joined) return joined
    const refresh = { startedAt: Date.now(), done: this.renew(bindOrg(org), server, asked) }
    this.underWay.set(key, refresh)
    refresh.done.catch((err) => {
      if (!(err instanceof ApiError)) org.app.log.error({ err }, `Listing the tools of ${server.name} failed`)
    })
    return refresh
  }

  private async renew(org: Org, server: McpServer, asked = askForTools(org, server)): Promise<Description> {
    const key = keyOf(org, server)
    try {
      const tools = await asked
      await keepTools(org, server, tools)
      this.outcomes.set(key, { at: Date.now() })
      return tools
    } catch (error) {
      const failure = error instanceof ApiError ? error.message : 'Skein failed to list its tools, and has logged why'
      this.outcomes.set(key, { at: Date.now(), failure })
      throw error
    } finally {
      this.underWay.delete(key)
    }
  }
}
