import { loopValueReadBy } from '../compile/loop-owner.ts'
import { parseSlot } from '../compile/parsed-step.ts'
import { groupsAround, type Plan, planOf } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import type { Json } from '../json.ts'
import {
  EACH,
  formatReference,
  formatWithoutMarks,
  isPlainReference,
  parseText,
  type Reference,
  type ReferencePath,
  stepNamedBy,
} from '../references/parse.ts'
import { canSkip } from '../references/resolve.ts'
import { replaceReferences } from '../references/rewrite.ts'
import { replaceAlternatives } from './alternatives.ts'
import { type Address, dropUnreadOutputs, outputReadBy, outputsOf, plainReference } from './group-outputs.ts'
import { RunConditions } from './run-conditions.ts'
import { isWithin, mapSettings, pathsIn, type Setting, scopeOf } from './scopes.ts'

const parsed = (value: Json) => parseSlot({ path: [] }, value)
const pathsOf = (value: Json) => pathsIn(parsed(value))

/** Whether an output of the group reads a step within it. */
function readsWithin({ byName }: Plan, name: string, output: string): boolean {
  const group = byName.get(name)
  const read = pathsOf(group ? (outputsOf(group.step)[output] ?? null) : null)
  const sources = read.flatMap((path) => byName.get(stepNamedBy(path) ?? '') ?? [])
  return !!group && sources.some((source) => isWithin(source, group))
}

type Read = NonNullable<ReturnType<typeof outputReadBy>>

/**
 * Once steps have moved, reads directly what no longer needs to pass through a group's output: its reader is now within
 * the group, the steps that it reads have left, or the group is being `dissolved`. Such outputs then go.
 */
export function readDirectly(before: AgentDocument, after: AgentDocument, dissolved?: string): AgentDocument {
  const old = new RunConditions(before)
  const bypassed = new Set<string>()
  let plan = planOf(after)

  const isNeedless = (group: string, output: string) =>
    group === dissolved || (readsWithin(old.plan, group, output) && !readsWithin(plan, group, output))

  /** Where the setting was read, and none of the references was skipped. */
  const whereRead = ({ reader }: Setting, references: Reference[]) =>
    old.space.diagrams.all([old.runs(reader?.step.name), old.present(references)])

  /** The output that the path should no longer go through, if what it holds means the same to the reader. */
  function outputInTheWay(path: ReferencePath, setting: Setting): Read | undefined {
    const read = outputReadBy(plan, path)
    if (!read || pathsOf(read.value).some(loopValueReadBy)) return undefined
    const { group, name, value } = read
    const scope = scopeOf(setting)
    const hasEntered = scope && setting.reader !== group && (scope === group || isWithin(scope, group))
    if (!hasEntered && !isNeedless(group.step.name, name)) return undefined

    const plain = plainReference(value)
    const held = plain ? [{ ...plain, fallback: undefined }] : parsed(value).references.map((one) => one.reference)
    const [throughGroup, direct] = [
      whereRead(setting, [{ paths: [path], range: path.range }]),
      whereRead(setting, held),
    ]
    // Only a plain reference can say with `?? null` that its reader runs without it.
    const isSame = (hasEntered || old.implies(direct, throughGroup)) && (plain || old.implies(throughGroup, direct))
    return isSame ? read : undefined
  }

  function bypass<T>({ group, name }: Read, instead: T): T {
    bypassed.add(`${group.step.name}.${name}`)
    return instead
  }

  /** The output was `null` where its steps were skipped, and its reader ran all the same. */
  function needsNull(reference: Reference, paths: Address[], setting: Setting): boolean {
    const { lone } = parseText(formatReference({ paths }))
    return !!lone && !old.implies(whereRead(setting, [reference]), old.present([lone]))
  }

  /** For outputs that are one reference. `isNullAnyway` where the reader is itself such an output. */
  function directAlternatives(reference: Reference, setting: Setting, isNullAnyway: boolean): string | undefined {
    const reads = reference.paths.map((path) => outputInTheWay(path, setting))
    let endsInNull = false
    const paths = reference.paths.flatMap((path, i): Address[] => {
      const read = reads[i]
      const plain = read && plainReference(read.value)
      // What follows `[*]` would be read of each member, not of the list.
      if (!plain || (read.rest.length > 0 && plain.paths.some(({ segments }) => segments.includes(EACH)))) return [path]
      endsInNull = plain.fallback !== undefined && read.rest.length === 0 && i === reads.length - 1
      return bypass(read, plain.paths).map(({ root, segments }) => ({ root, segments: [...segments, ...read.rest] }))
    })
    if (paths.some((path, i) => path !== reference.paths[i])) {
      const orNull =
        !reference.fallback &&
        (endsInNull || (!isNullAnyway && canSkip(reference) && needsNull(reference, paths, setting)))
      return formatWithoutMarks({ paths, fallback: orNull ? { value: null } : undefined })
    }
    const [read] = reads
    const lone = typeof read?.value === 'string' && read.rest.length === 0 && parseText(read.value).lone
    const takesFilters = reference.paths.length === 1 && !reference.fallback
    return read && lone && takesFilters ? bypass(read, formatWithoutMarks(lone)) : undefined
  }

  /** For outputs that are a text. */
  function directText(reference: Reference, setting: Setting): string | undefined {
    // There the text is a value, and written out it would become SQL.
    if (setting.slot.isStatement) return undefined
    const [path] = reference.paths
    const read = path && isPlainReference(reference) ? outputInTheWay(path, setting) : undefined
    const isText = typeof read?.value === 'string' && read.rest.length === 0 && !parseText(read.value).lone
    return isText ? bypass(read, String(read.value)) : undefined
  }

  // An output may pass on that of a group within, so each round sees through one more of them.
  const depth = Math.max(0, ...old.plan.all.map((planned) => groupsAround(planned).length))
  for (let round = 0; round <= depth; round++) {
    const next = mapSettings(plan.document, (text, setting, path) => {
      const isOutput = !setting.reader || setting.slot.role === 'output'
      const isNullAnyway = isOutput && path.length === setting.slot.path.length && parseText(text).lone !== undefined
      const direct = replaceAlternatives(text, (reference) =>
        directAlternatives(reference, setting, isNullAnyway && !reference.isArgument),
      )
      return replaceReferences(direct, (reference) => directText(reference, setting))
    })
    if (next === plan.document) break
    plan = planOf(next)
  }
  return dropUnreadOutputs(plan.document, (group, name) => bypassed.has(`${group}.${name}`) || isNeedless(group, name))
}
