import { loopValueReadBy } from '../compile/loop-owner.ts'
import { parseSlot } from '../compile/parsed-step.ts'
import { groupsAround, type PlannedStep, planOf } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import type { Json } from '../json.ts'
import { EACH, formatReference, parseText, type Reference, stepNamedBy } from '../references/parse.ts'
import { canSkip } from '../references/resolve.ts'
import { replaceReferences } from '../references/rewrite.ts'
import { withAlternatives } from './alternatives.ts'
import { type Address, dropUnreadOutputs, outputReadBy, outputsOf, plainReference } from './group-outputs.ts'
import { RunConditions } from './run-conditions.ts'
import { isWithin, mapSettings, pathsIn, type Setting, scopeOf } from './scopes.ts'

const pathsOf = (value: Json) => pathsIn(parseSlot({ path: [] }, value))

/**
 * After steps have `moved`, reads directly what no longer needs to pass through a group's output: its reader is now
 * within the group, the steps that it reads have left, or the group is being `dissolved`. Such outputs then go.
 */
export function readDirectly(
  before: AgentDocument,
  after: AgentDocument,
  moved: ReadonlySet<string>,
  dissolved?: string,
): AgentDocument {
  const old = new RunConditions(before)
  const bypassed = new Set<string>()

  function hasLeft(document: AgentDocument, group: PlannedStep, value: Json): boolean {
    const { byName } = planOf(document)
    const read = pathsOf(value).flatMap((path) => byName.get(stepNamedBy(path) ?? '') ?? [])
    return read.some(({ step }) => moved.has(step.name)) && !read.some((planned) => isWithin(planned, group))
  }

  function bypass(document: AgentDocument, path: Address, setting: Setting) {
    const read = outputReadBy(planOf(document), path)
    if (!read || pathsOf(read.value).some(loopValueReadBy)) return undefined
    const { group, value } = read
    const scope = scopeOf(setting)
    const isInside = scope && (scope === group || isWithin(scope, group))
    return isInside || group.step.name === dissolved || hasLeft(document, group, value) ? read : undefined
  }

  /** The output was `null` where its steps were skipped, and its reader ran all the same. */
  function needsNull(paths: Address[], { reader, slot }: Setting, isLone: boolean): boolean {
    const reference = parseText(formatReference({ paths })).lone
    if (!reference || (isLone && (!reader || slot.role === 'output'))) return false
    return !old.implies(old.runs(reader?.step.name), old.present([reference]))
  }

  function rewrite(document: AgentDocument, text: string, reference: Reference, setting: Setting, isLone: boolean) {
    const reads = reference.paths.map((path) => bypass(document, path, setting))
    const [only] = reads
    let hadNull = false
    const paths = reference.paths.flatMap((path, i): Address[] => {
      const read = reads[i]
      const plain = read && plainReference(read.value)
      const changesRest = read?.rest.length && plain?.paths.some(({ segments }) => segments.includes(EACH))
      if (!plain || changesRest) return [path]
      bypassed.add(`${read.group.step.name}.${read.name}`)
      hadNull = plain.fallback !== undefined && i === reads.length - 1
      return plain.paths.map(({ root, segments }) => ({ root, segments: [...segments, ...read.rest] }))
    })
    if (paths.some((path, i) => path !== reference.paths[i])) {
      const orNull = !reference.fallback && (hadNull || (canSkip(reference) && needsNull(paths, setting, isLone)))
      return withAlternatives(text, reference, paths, { orNull })
    }
    const isWhole =
      only?.rest.length === 0 && formatReference(reference) === formatReference({ paths: reference.paths.slice(0, 1) })
    if (!isWhole || typeof only.value !== 'string') return undefined
    bypassed.add(`${only.group.step.name}.${only.name}`)
    return only.value
  }

  // An output may pass on that of a group within, so each round sees through one more of them.
  const depth = Math.max(0, ...planOf(before).all.map((planned) => groupsAround(planned).length)) + 1
  let document = after
  for (let round = 0; round < depth; round++) {
    const current = document
    document = mapSettings(current, (text, setting, path) => {
      const isLone = path.length === setting.slot.path.length && parseText(text).lone !== undefined
      return replaceReferences(text, (reference) => rewrite(current, text, reference, setting, isLone))
    })
    if (document === current) break
  }

  const { byName } = planOf(document)
  return dropUnreadOutputs(document, (name, output) => {
    const [group, was] = [byName.get(name), old.plan.byName.get(name)]
    if (name === dissolved || bypassed.has(`${name}.${output}`)) return true
    const wasInside = (path: ReturnType<typeof pathsOf>[number], read = old.plan.byName.get(stepNamedBy(path) ?? '')) =>
      read && was && isWithin(read, was)
    return (
      !!group &&
      !!was &&
      pathsOf(outputsOf(was.step)[output] ?? null).some((path) => wasInside(path)) &&
      hasLeft(document, group, outputsOf(group.step)[output] ?? null)
    )
  })
}
