import { parseJson, stringifyJson } from '@skein/flow'
import * as z from 'zod'
import { inOrg } from '../../api/organization.ts'

/** What an earlier release stored names no agent. */
const ownerSchema = z.object({ agentId: z.string().optional() })

type Options<T> = { kind: string; schema: z.ZodType<T>; slug: string; agentId: string }

/** What one visit has not saved, in the browser's storage, under a key of its own so that tabs never overwrite each other. */
export class Backup<T extends object> {
  /** False while the storage is full, when leaving the page would lose edits. */
  isSound = true
  private readonly prefix: string
  private readonly key: string

  /** Until `signal` aborts, a lock tells other tabs that the visit goes on. Browsers offer locks only on HTTPS and localhost. */
  constructor(
    private readonly options: Options<T>,
    signal: AbortSignal,
  ) {
    this.prefix = `skein.${options.kind}/${inOrg(options.slug)}/`
    this.key = `${this.prefix}${Date.now()}.${Math.random().toString(36).slice(2)}`
    const ended = new Promise((resolve) => signal.addEventListener('abort', resolve))
    void navigator.locks?.request(this.key, () => ended)
  }

  keep(value: T | undefined): void {
    try {
      if (value) localStorage.setItem(this.key, stringifyJson({ ...value, agentId: this.options.agentId }))
      else localStorage.removeItem(this.key)
      this.isSound = true
    } catch {
      this.isSound = false
    }
  }

  /** What visits that have ended left, oldest first. What they left of a deleted agent with this slug is dropped. */
  async leftovers(): Promise<(T & { release(): void })[]> {
    const { held = [] } = (await navigator.locks?.query()) ?? {}
    const inUse = new Set([this.key, ...held.map(({ name }) => name)])
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix) && !inUse.has(key))
    return keys.sort().flatMap((key) => {
      const value = this.read(key)
      if (!value) localStorage.removeItem(key)
      return value ? [{ ...value, release: () => this.isSound && localStorage.removeItem(key) }] : []
    })
  }

  private read(key: string): T | undefined {
    try {
      const stored = parseJson(localStorage.getItem(key) ?? '')
      const { agentId = this.options.agentId } = ownerSchema.parse(stored)
      return agentId === this.options.agentId ? this.options.schema.parse(stored) : undefined
    } catch {
      return undefined
    }
  }
}
