import { type Commit, JournalCodec, pauseIfDue } from '@skein/engine'
import { readJournal } from '@skein/store/runs'
import { LRUCache } from 'lru-cache'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { shareOfHeap } from '../../platform/settings.ts'
import { FoldedJournal } from './folded-journal.ts'

type Entry = {
  journal: FoldedJournal
  characters: number
  /** How far the rows have been read. The codec holds the large values that later rows of version 1 name. */
  read: { codec: JournalCodec; events: number; characters: number }
  /** Set while the rows are being read, with the commits that came meanwhile. */
  loading?: { done: Promise<void>; commits: Commit[] }
}

const CACHE_BYTES = Math.min(96 * 1024 * 1024, shareOfHeap(8))
const BYTES_AN_EVENT = 300
const EVENTS_AT_ONCE = 5000

const newEntry = (): Entry => ({
  journal: new FoldedJournal(),
  characters: 0,
  read: { codec: new JournalCodec(), events: 0, characters: 0 },
})

/** The folds of the journals that were read lately. Commits made in this process are added, and those of others read. */
export class JournalCache {
  private readonly recent = new LRUCache<string, Entry>({
    maxSize: CACHE_BYTES,
    // A journal that is too large is kept all the same, with room beside it, or each page would fold it again.
    sizeCalculation: ({ journal, characters }) =>
      Math.min(Math.floor(CACHE_BYTES * 0.75), 1000 + characters + journal.events.length * BYTES_AN_EVENT),
    ttl: 5 * 60_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  })

  /** `root` is the root run's record, read through the organization's own handle. */
  async of(org: OrgHandle, root: { id: string; journalLength: number }): Promise<FoldedJournal> {
    const entry = this.recent.get(root.id) ?? newEntry()
    await entry.loading?.done
    if (entry.journal.events.length < root.journalLength) {
      entry.loading ??= { done: this.load(org, root.id, entry), commits: [] }
      this.keep(root.id, entry)
      await entry.loading.done
    }
    return entry.journal
  }

  append(runId: string, commit: Commit): void {
    const entry = this.recent.peek(runId)
    if (!entry) return
    if (entry.loading) entry.loading.commits.push(commit)
    else entry.journal.append(commit.events, commit.offset)
    entry.characters += commit.row?.length ?? 0
    this.keep(runId, entry)
  }

  private async load(org: OrgHandle, runId: string, entry: Entry): Promise<void> {
    try {
      const { read } = entry
      for (let to = read.events; read.events >= to; ) {
        to = read.events + EVENTS_AT_ONCE
        for (const row of await readJournal(org.db, runId, read.events, to)) {
          const added = read.codec.decode(row)
          entry.journal.append(added, read.events)
          read.events += added.length
          read.characters += row.length
          await pauseIfDue()
        }
      }
      entry.characters = read.characters
      for (const { events, offset } of entry.loading?.commits ?? []) entry.journal.append(events, offset)
      this.keep(runId, entry)
    } finally {
      entry.loading = undefined
    }
  }

  /** The cache measures an entry only when it is new to it. */
  private keep(runId: string, entry: Entry): void {
    this.recent.delete(runId)
    this.recent.set(runId, entry)
  }
}
