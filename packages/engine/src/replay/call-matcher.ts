import type { Json } from '@skein/flow'
import type { Trace } from '../journal/fold.ts'
import { lineageOf, type SpanNode } from '../journal/span.ts'
import type { Work } from '../work/perform.ts'
import type { Unit } from '../work/unit.ts'
import {
  type CallSite,
  type EarlierCall,
  type EarlierCalls,
  type Fork,
  indexOfMember,
  isFork,
  isMember,
  isSameSite,
  type Level,
  listOf,
  markOfToolCall,
  stepsOf,
} from './earlier-calls.ts'
import { fingerprintOf } from './fingerprint.ts'

type MatchResult = 'same' | 'other' | 'unsure'
type InputOf = (level: Level | undefined) => Json
type Candidate = { call: EarlierCall; likeness: MatchResult }

/** The fingerprints of a list's items, and the indexes of each. */
type Items = { all: string[]; indexes: Map<string, number[]> }

function itemsOf(all: string[]): Items {
  const indexes = new Map<string, number[]>()
  for (const [index, item] of all.entries()) {
    if (!indexes.get(item)?.push(index)) indexes.set(item, [index])
  }
  return { all, indexes }
}

/** Tells whether work that a replay is about to do is a call of an earlier run, even if it has moved or changed. */
export class CallMatcher {
  private readonly items = new Map<SpanNode | string, Items>()
  private readonly met = new Set<string>()
  private spansRead = 0

  constructor(
    private readonly groups: EarlierCalls['groups'],
    /** Each call, with the sites to which its step may have moved. */
    private readonly sites: ReadonlyMap<EarlierCall, CallSite[]>,
  ) {}

  /** Where it cannot be told, a call that must not be sent comes before one that may. */
  find(unit: Unit, work: Work): { call: EarlierCall; isSure: boolean } | undefined {
    if (this.sites.size === 0 || work.isLoop || (work.type !== 'tool' && !work.kind)) return undefined
    const { type, name, key = name, input = null } = work
    const { trace } = unit.runtime.recorder
    const own = { type, name, key, parent: unit.span }
    const lineage = [...lineageOf(unit.span), own]
    const inputs = new Map<Level | undefined, Json>([[own, input]])
    // From the inside out, so that a span's own unit comes after those of its tries.
    for (let above: Unit | undefined = unit; above; above = above.parent) inputs.set(above.span, above.input)
    const forks = lineage.filter(isFork)
    const here = { steps: stepsOf(lineage), tool: type === 'tool' ? name : undefined }
    const candidates = [...this.sites].flatMap<Candidate>(([call, sites]) => {
      const isInPlace = isSameSite(call, here)
      if (call.kind !== work.kind || !(isInPlace || sites.some((site) => isSameSite(site, here)))) return []
      const likeness = this.compare(call.forks, forks, (level) => inputs.get(level) ?? null)
      // Under another name, only its input can show that it is the same call.
      return likeness === 'other' ? [] : { call, likeness: isInPlace ? likeness : 'unsure' }
    })
    if (candidates.length === 0) return undefined

    // A step has one place. A model may ask for the same thing twice, and only the first time takes the result.
    const hasOnePlace = ({ call, likeness }: Candidate) =>
      likeness === 'same' && call.forks.every((fork) => fork.type !== 'tool')
    const open = candidates.filter((one) => hasOnePlace(one) || !this.wasMet(trace, one.call))
    const sent = fingerprintOf(input)
    const sure = open.find(({ likeness }) => likeness === 'same') ?? open.find(({ call }) => call.input === sent)
    if (sure) return { call: sure.call, isSure: true }
    const isHeldBack = (one: Candidate) =>
      one.call.resolution?.action !== 'resend' &&
      (open.includes(one) || one.likeness === 'same' || one.call.input === sent)
    const unsure = candidates.find(isHeldBack) ?? open[0]
    return unsure && { call: unsure.call, isSure: false }
  }

  /** Read from the journal, so that it is the same after a crash. */
  private wasMet({ spans }: Trace, { id, resolution }: EarlierCall): boolean {
    for (const { notes } of spans.slice(this.spansRead))
      if (notes.resolved) this.met.add(`${notes.resolved.action} ${notes.resolved.call}`)
    this.spansRead = spans.length
    return this.met.has(`${resolution?.action} ${id}`)
  }

  private compare(forks: Fork[], levels: Level[], inputOf: InputOf): MatchResult {
    if (forks.length !== levels.length) return 'unsure'
    const found = forks.map((fork, i) => this.compareAt(fork, levels[i] as Level, inputOf))
    return found.includes('other') ? 'other' : found.includes('unsure') ? 'unsure' : 'same'
  }

  private compareAt(fork: Fork, level: Level, inputOf: InputOf): MatchResult {
    const list = listOf(inputOf(level.parent))
    if (fork.type !== (!isMember(level) ? 'tool' : list ? 'member' : 'round')) return 'unsure'
    if (fork.type === 'round') return fork.index === indexOfMember(level) ? 'same' : 'other'
    const before = this.cached(fork.group, () => this.groups[fork.group] ?? [])
    if (fork.type === 'tool') return compareToolCalls(before, fork.index, markOfToolCall(level, inputOf(level)))
    const now = this.cached(level.parent as SpanNode, () => (list ?? []).map(fingerprintOf))
    return compareMembers(before, fork.index, now, indexOfMember(level))
  }

  private cached(holder: SpanNode | string, read: () => string[]): Items {
    const items = this.items.get(holder) ?? itemsOf(read())
    this.items.set(holder, items)
    return items
  }
}

function compareToolCalls(before: Items, index: number, mark: string): MatchResult {
  const own = before.all[index] ?? ''
  if (mark !== own && before.indexes.has(mark)) return 'other'
  return mark.split(' ')[0] === own.split(' ')[0] ? 'same' : 'unsure'
}

/** A member is known by its item, wherever that now is in the list. Only an item that was edited goes by index. */
function compareMembers(before: Items, oldIndex: number, now: Items, index: number): MatchResult {
  const [oldItem = '', item = ''] = [before.all[oldIndex], now.all[index]]
  const moved = now.indexes.get(oldItem)?.[before.indexes.get(oldItem)?.indexOf(oldIndex) ?? 0]
  if (moved !== undefined) return moved === index ? 'same' : 'other'
  if (before.indexes.has(item)) return item === oldItem ? 'unsure' : 'other'
  const inPlace = now.all[oldIndex]
  if (before.all.length !== now.all.length || inPlace === undefined || before.indexes.has(inPlace)) return 'unsure'
  return index === oldIndex ? 'same' : 'other'
}
