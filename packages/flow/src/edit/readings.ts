// Which steps' values each node reads, through any outputs, and what the loops on the way make of them.
import { loopOwner } from '../compile/loop-owner.ts'
import { type PlannedStep, planOf } from '../compile/plan.ts'
import { type AgentDocument, EXIT } from '../document/agent.ts'
import { isLooping } from '../document/step-settings.ts'
import { EACH, type ReferencePath, type Segment, stepNamedBy } from '../references/parse.ts'
import { segmentsInResult } from './group-outputs.ts'
import { pathsIn, type Setting, settingsOf } from './scopes.ts'

/** What is taken of a loop's results. */
type Passage = { loop: string; takes: 'all' | 'last' | 'one' }
/** `passages` are the loops between the step and its reader, the outermost first. */
export type Reading = { source: string; passages: Passage[] }

const keyOf = (reading: Reading) => JSON.stringify(reading)
const distinct = (readings: Reading[]) => [...new Map(readings.map((one) => [keyOf(one), one])).values()]

function passageOf({ step }: PlannedStep, [, part, member = EACH]: Segment[]): Passage[] {
  if (!isLooping(step)) return []
  return [{ loop: step.name, takes: part === 'last' ? 'last' : member === EACH ? 'all' : 'one' }]
}

/** By the name of the reader, which may be Exit. A group's outputs only pass values on, and count for who reads them. */
export function readingsIn(document: AgentDocument): Map<string, Reading[]> {
  const { byName } = planOf(document)
  const known = new Map<Setting['slot'], Reading[]>()

  /** Without an `output`, through all of them. */
  function throughOutputs(group: PlannedStep, output: Segment | undefined): Reading[] {
    return [...(group.inside?.outputs ?? [])].flatMap(([name, parsed]) =>
      output === undefined || output === name ? ofSetting({ ...parsed, reader: group }) : [],
    )
  }

  function ofPath(path: ReferencePath, { reader, slot }: Setting): Reading[] {
    const repeating = path.root === 'loop' && reader && loopOwner(reader, slot.role, 'previous')
    if (repeating) return throughOutputs(repeating, path.segments[1])
    const named = byName.get(stepNamedBy(path) ?? '')
    if (!named) return []
    const within = path.root === 'step' ? segmentsInResult(named.step, path.segments) : undefined
    const passages = within ? passageOf(named, path.segments) : []
    if (!named.inside || !within) return [{ source: named.step.name, passages }]
    return throughOutputs(named, within[0]).map((one) => ({ ...one, passages: [...passages, ...one.passages] }))
  }

  function ofSetting(setting: ReturnType<typeof settingsOf>[number]): Reading[] {
    if (!known.has(setting.slot)) {
      // An output may read itself, from the round before.
      known.set(setting.slot, [])
      known.set(setting.slot, distinct(pathsIn(setting).flatMap((path) => ofPath(path, setting))))
    }
    return known.get(setting.slot) ?? []
  }

  const readings = new Map<string, Reading[]>()
  for (const setting of settingsOf(document)) {
    if (setting.reader && setting.slot.role === 'output') continue
    const reader = setting.reader?.step.name ?? EXIT
    readings.set(reader, [...(readings.get(reader) ?? []), ...ofSetting(setting)])
  }
  return readings
}

function inWords({ passages }: Reading): string {
  const lists = passages.filter(({ takes }) => takes === 'all').length
  if (lists > 0) return lists > 1 ? 'a list of lists' : 'a list'
  return passages.some(({ takes }) => takes === 'last') ? "the last round's value" : 'one value'
}

/** `was` and `now` are such as "one value" and "a list". */
export type ChangedReading = { reader: string; source: string; was: string; now: string }

/** The nodes that get something else of a step than before an edit, because other loops now stand between the two. */
export function changedReadings(before: AgentDocument, after: AgentDocument): ChangedReading[] {
  const old = readingsIn(before)
  return [...readingsIn(after)].flatMap(([reader, readings]) =>
    [...new Set(readings.map(({ source }) => source))].flatMap((source) => {
      const ofSource = (all: Reading[] = []) => all.filter((one) => one.source === source)
      const [were, are] = [ofSource(old.get(reader)), ofSource(readings)]
      const onlyIn = (some: Reading[], others: Reading[]) => some.find((one) => !others.map(keyOf).includes(keyOf(one)))
      const [gone, added] = [onlyIn(were, are), onlyIn(are, were)]
      const [was, now] = [gone ?? were[0], added ?? are[0]]
      if (!was || !now || !(gone || added)) return []
      const isAlike = inWords(was) === inWords(now)
      return [{ reader, source, was: isAlike ? 'that of the same loop' : inWords(was), now: inWords(now) }]
    }),
  )
}
