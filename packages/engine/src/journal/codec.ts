import { type Json, mapValues, parseJson, stringifyJson } from '@skein/flow'
import type { JournalEvent } from './events.ts'
import { LARGE_BYTES, measure } from './measure.ts'

/** A paused run outlives the release that began it, so each row says how it was written. */
const ROW_VERSION = 1

/** A small value in a list of one, or the number of a large value that the journal already holds. */
type Packed = [Json] | number
type LargeValue = string | Packed[] | { [key: string]: Packed }
type StoredEvent = JournalEvent & { largeInput?: number; largeOutput?: number }
type Row = { version: number; values?: LargeValue[]; events: StoredEvent[] }

/** Writes events as rows of text. A large value, or a large part of one, is written the first time only. */
export class JournalCodec {
  private readonly values: Json[] = []
  private readonly numbers = new Map<Json, number>()

  encode(events: JournalEvent[]): string {
    const values: LargeValue[] = []
    const stored = events.map((event): StoredEvent => {
      if (event.type === 'started' && isLarge(event.input)) {
        return { ...event, input: undefined, largeInput: this.number(event.input, values) }
      }
      if (event.type === 'ended' && isLarge(event.output)) {
        return { ...event, output: undefined, largeOutput: this.number(event.output, values) }
      }
      return event
    })
    return stringifyJson({ version: ROW_VERSION, ...(values.length > 0 && { values }), events: stored } satisfies Row)
  }

  /** Rows must come in order, from the first. */
  decode(text: string): JournalEvent[] {
    const row = parseJson<Row>(text)
    if (row.version > ROW_VERSION)
      throw new Error(`This run was recorded by a later release (journal version ${row.version})`)
    const unpack = (packed: Packed) => (typeof packed === 'number' ? this.values[packed] : packed[0]) ?? null
    for (const value of row.values ?? []) {
      this.remember(
        typeof value === 'string' ? value : Array.isArray(value) ? value.map(unpack) : mapValues(value, unpack),
      )
    }
    return row.events.map((stored) => {
      if (stored.largeInput === undefined && stored.largeOutput === undefined) return stored
      const { largeInput, largeOutput, ...event } = stored
      return { ...event, [largeInput === undefined ? 'output' : 'input']: unpack(largeInput ?? largeOutput ?? [null]) }
    })
  }

  private number(value: NonNullable<Json>, added: LargeValue[]): number {
    const known = this.numbers.get(value)
    if (known !== undefined) return known
    const pack = (member: Json): Packed => (isLarge(member) ? this.number(member, added) : [member])
    added.push(
      typeof value !== 'object' ? String(value) : Array.isArray(value) ? value.map(pack) : mapValues(value, pack),
    )
    return this.remember(value)
  }

  private remember(value: Json): number {
    this.numbers.set(value, this.values.length)
    return this.values.push(value) - 1
  }
}

function isLarge(value: Json | undefined): value is NonNullable<Json> {
  if (typeof value === 'string') return value.length >= LARGE_BYTES
  return typeof value === 'object' && value !== null && measure(value).bytes >= LARGE_BYTES
}

export function decodeJournal(rows: Iterable<string>, codec = new JournalCodec()): JournalEvent[] {
  return [...rows].flatMap((row) => codec.decode(row))
}
