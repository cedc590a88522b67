import { parseJson, stringifyJson } from '@skein/flow'
import * as z from 'zod'
import { inOrg } from '../../api/organization.ts'
import type { Unsaved } from './draft-sync.ts'

const unsavedSchema = z.object({
  base: z.object({ draft: z.unknown(), version: z.number() }),
  draft: z.unknown(),
  sent: z.unknown().optional(),
})

function read(key: string): Unsaved | undefined {
  try {
    return unsavedSchema.parse(parseJson(localStorage.getItem(key) ?? ''))
  } catch {
    return undefined
  }
}

/** One visit's unsaved edits in the browser's storage, under a key of its own so that tabs never overwrite each other. */
export class Backup {
  /** False while the storage is full, when leaving the page would lose edits. */
  isSound = true
  private readonly prefix: string
  private readonly key: string

  constructor(slug: string) {
    this.prefix = `skein.unsaved/${inOrg(slug)}/`
    this.key = `${this.prefix}${Date.now()}.${Math.random().toString(36).slice(2)}`
  }

  keep(unsaved: Unsaved | undefined): void {
    try {
      if (unsaved) localStorage.setItem(this.key, stringifyJson(unsaved))
      else localStorage.removeItem(this.key)
      this.isSound = true
    } catch {
      this.isSound = false
    }
  }

  /** What earlier visits left, oldest first. */
  leftovers() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix))
    return keys.sort().flatMap((key) => {
      const unsaved = read(key)
      return unsaved ? [{ ...unsaved, release: () => this.isSound && localStorage.removeItem(key) }] : []
    })
  }
}
