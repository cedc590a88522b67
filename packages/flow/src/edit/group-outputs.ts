// How the outputs of a group are read from outside it.
import { loopOwner } from '../compile/loop-owner.ts'
import { type Plan, type PlannedStep, planOf } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { freeName, toName } from '../document/names.ts'
import { isGroup, mapSteps } from '../document/nested-steps.ts'
import { NAME_PATTERN } from '../document/primitives.ts'
import { type Json, type JsonObject, own, withValueAt } from '../json.ts'
import type { Step } from '../kinds/index.ts'
import {
  EACH,
  formatReference,
  parseText,
  type Reference,
  type ReferenceParts,
  type ReferencePath,
  type Segment,
} from '../references/parse.ts'
import { listOf, type Type } from '../types/type.ts'
import { pathsIn, settingsOf } from './scopes.ts'

export type Address = Pick<ReferencePath, 'root' | 'segments'>

export const outputsOf = (step: Step): JsonObject => (isGroup(step) && step.outputs) || {}

/** What stands between a step's name and a field of one of its results. */
function loopSegments({ forEach, repeat }: Pick<Step, 'forEach' | 'repeat'>): Segment[] {
  if (forEach) return ['items', EACH]
  return repeat ? ['last'] : []
}

/** The type that a value has once it is read through these groups. */
export const typeThrough = (groups: PlannedStep[], type: Type) =>
  groups.reduce((inner, { step }) => (step.forEach ? listOf(inner) : inner), type)

/** What a path reads of one result of a step that may loop. Nothing for the loop's own `errors` and `exhausted`. */
export function segmentsInResult({ forEach, repeat }: Step, [, ...segments]: Segment[]): Segment[] | undefined {
  if ((!forEach && !repeat) || segments.length === 0) return segments
  if (segments[0] === 'items') return segments.slice(2)
  return segments[0] === 'last' ? segments.slice(1) : undefined
}

/** The one output of a group that the path reads, with what it reads within that. */
export function outputReadBy({ byName }: Plan, { root, segments }: Address) {
  const group = root === 'step' ? byName.get(String(segments[0])) : undefined
  const [name, ...rest] = (group?.inside && segmentsInResult(group.step, segments)) ?? []
  const value = group && typeof name === 'string' ? own(outputsOf(group.step), name) : undefined
  return group && value !== undefined ? { group, name: String(name), value, rest } : undefined
}

/** The reference, if the value is nothing but alternatives, perhaps with `null` as the last. */
export function plainReference(value: Json): Reference | undefined {
  const lone = typeof value === 'string' ? parseText(value).lone : undefined
  const fallback = lone?.fallback && { value: null }
  return lone && formatReference(lone) === formatReference({ paths: lone.paths, fallback }) ? lone : undefined
}

/** The alternatives that the path would be written as if no group stood in its way. */
export function pathsBehindOutputs(plan: Plan, path: Address): Address[] {
  const read = outputReadBy(plan, path)
  const passed = read && plainReference(read.value)?.paths
  if (!passed) return [path]
  return passed.flatMap(({ root, segments }) => {
    const behind = { root, segments: [...segments, ...read.rest] }
    return plan.byName.get(String(segments[0]))?.group === read.group ? pathsBehindOutputs(plan, behind) : [behind]
  })
}

/** Gives a test for whether anything reads an output: by its name, with the whole result, or in a later round. */
function outputReaders(document: AgentDocument, onlyByName: boolean): (group: string, output: string) => boolean {
  const { byName } = planOf(document)
  const read = new Set<string>()
  for (const setting of settingsOf(document)) {
    for (const { root, segments } of pathsIn(setting)) {
      const named = root === 'step' ? byName.get(String(segments[0])) : undefined
      const repeating = root === 'loop' && setting.reader && loopOwner(setting.reader, setting.slot.role, 'previous')
      const within = named ? segmentsInResult(named.step, segments) : segments.slice(1)
      const group = named || repeating
      if (group && within) read.add([group.step.name, ...within.slice(0, 1).map(String)].join('.'))
    }
  }
  return (group, output) => (!onlyByName && read.has(group)) || read.has(`${group}.${output}`)
}

/** Drops the outputs that `mayDrop` and that nothing reads, and then those of them that only these read. */
export function dropUnreadOutputs(
  document: AgentDocument,
  mayDrop: (group: string, output: string) => boolean,
  { byName = false } = {},
): AgentDocument {
  const isRead = outputReaders(document, byName)
  const next = mapSteps(document, (step) => {
    const outputs = Object.entries(outputsOf(step))
    const kept = outputs.filter(([name]) => !mayDrop(step.name, name) || isRead(step.name, name))
    if (kept.length === outputs.length) return step
    return withValueAt(step, ['outputs'], kept.length > 0 ? Object.fromEntries(kept) : undefined)
  })
  return next === document ? document : dropUnreadOutputs(next, mayDrop, { byName })
}

/** The fields that every value of the type has, if there are some and each could name an output. */
export function sureFieldsOf(type: Type | undefined): string[] | undefined {
  const fields = type?.mixed ? [] : Object.keys(type?.fields ?? {})
  return fields.length > 0 && fields.every((field) => NAME_PATTERN.test(field)) ? fields : undefined
}

/** Fields that say nothing of what they hold, so that the step's name is the better one. */
const VAGUE_FIELDS = new Set(['output', 'result', 'value', 'body', 'data', 'items', 'last'])

/** Names for an output that passes the path on, the best first. */
function namesFor({ root, segments }: Address): string[] {
  const step = String(segments[0])
  const field = segments.slice(1).findLast((one) => typeof one === 'string' && !VAGUE_FIELDS.has(one))
  if (root === 'error') return [`${step}_error`, `${step}_${String(field ?? 'error')}`]
  return field === undefined ? [step] : [toName(String(field), step), toName(`${step}_${String(field)}`)]
}

/** An output is `null` without a value, whether or not it says so. */
const asOutput = ({ fallback, ...parts }: ReferenceParts) =>
  formatReference({ ...parts, fallback: fallback?.value === null ? undefined : fallback })

/** Collects the outputs that groups need so that values can be read from outside them. */
export class NewOutputs {
  private readonly added = new Map<string, JsonObject>()

  /**
   * Passes alternatives out through `groups`, the innermost first, and gives their address beyond the last. An output
   * that passes the same is used again. With `orNull` the output says that it may have no value. `rest` is what is read
   * within the value, which is done for each member as soon as a loop has made a list of it.
   */
  pass(groups: PlannedStep[], paths: Address[], { orNull = false, rest = [] as Segment[] } = {}): Address {
    const [first] = paths as [Address]
    const names = namesFor(first)
    const restAt = groups.find(({ step }) => step.forEach) ?? groups.at(-1)
    return groups.reduce((address, group, depth) => {
      const { step } = group
      const passed = { paths: depth === 0 ? paths : [address], fallback: orNull ? { value: null } : undefined }
      const name = this.outputFor(step, passed, names)
      return { root: 'step', segments: [step.name, ...loopSegments(step), name, ...(group === restAt ? rest : [])] }
    }, first)
  }

  /** Gives the group an output that is the whole reference, named after `source`, and gives its address beyond the group. */
  passWhole({ step }: PlannedStep, reference: ReferenceParts, source: Address): Address {
    const name = this.outputFor(step, reference, namesFor(source))
    return { root: 'step', segments: [step.name, ...loopSegments(step), name] }
  }

  /** Takes those out again that nothing reads by name. */
  dropUnusedIn(document: AgentDocument): AgentDocument {
    const isNew = (group: string, output: string) => own(this.added.get(group), output) !== undefined
    return this.added.size > 0 ? dropUnreadOutputs(document, isNew, { byName: true }) : document
  }

  addTo(document: AgentDocument): AgentDocument {
    return mapSteps(document, (step) => {
      const added = this.added.get(step.name)
      return added ? { ...step, outputs: { ...outputsOf(step), ...added } } : step
    })
  }

  private outputFor(group: Step, reference: ReferenceParts, names: string[]): string {
    const added = this.added.get(group.name)
    const outputs = { ...outputsOf(group), ...added }
    const same = Object.entries(outputs).find(([, value]) => {
      const lone = typeof value === 'string' ? parseText(value).lone : undefined
      return lone && asOutput(lone) === asOutput(reference)
    })
    if (same) return same[0]
    const taken = Object.keys(outputs)
    const name = names.find((one) => !taken.includes(one)) ?? freeName(String(names.at(-1)), taken)
    this.added.set(group.name, { ...added, [name]: formatReference(reference) })
    return name
  }
}
