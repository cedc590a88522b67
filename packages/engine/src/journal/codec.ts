import { type Json, mapValues, parseJson, stringifyJson } from '@skein/flow'
import { parsedRef } from '../values/ref.ts'
import { mapEventValues } from './event-values.ts'
import type { JournalEvent } from './events.ts'

/** A paused run outlives the release that began it, so each row says how it was written. */
const ROW_VERSION = 2

/** Version 1 holds its large values itself. A member is a small value in a list of one, or the number of an earlier one. */
type Member = [Json] | number
type RowOfVersion1 = {
  values?: (string | Member[] | { [key: string]: Member })[]
  events: (JournalEvent & { largeInput?: number; largeOutput?: number })[]
}

/** Writes events as rows of text, and reads them back. Large values stand in them as references. */
export class JournalCodec {
  private readonly numbered: Json[] = []

  encode(events: JournalEvent[]): string {
    return stringifyJson({ version: ROW_VERSION, events })
  }

  /** Rows must come in order, from the first. */
  decode(text: string): JournalEvent[] {
    const row = parseJson<{ version: number; events: JournalEvent[] }>(text)
    if (row.version > ROW_VERSION)
      throw new Error(`This run was recorded by a later release (journal version ${row.version})`)
    return row.version === 1 ? this.decodeVersion1(row) : row.events.map((event) => mapEventValues(event, parsedRef))
  }

  private decodeVersion1({ values = [], events }: RowOfVersion1): JournalEvent[] {
    const unpack = (member: Member) => (typeof member === 'number' ? this.numbered[member] : member[0]) ?? null
    for (const value of values) {
      this.numbered.push(
        typeof value === 'string' ? value : Array.isArray(value) ? value.map(unpack) : mapValues(value, unpack),
      )
    }
    return events.map((stored) => {
      if (stored.largeInput === undefined && stored.largeOutput === undefined) return stored
      const { largeInput, largeOutput, ...event } = stored
      return { ...event, [largeInput === undefined ? 'output' : 'input']: unpack(largeInput ?? largeOutput ?? [null]) }
    })
  }
}
