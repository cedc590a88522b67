import type { Checked } from '../compile/compiler.ts'
import { type PlannedStep, planOf } from '../compile/plan.ts'
import { ERROR, fieldsOfType } from '../compile/reference-types.ts'
import type { AgentDocument } from '../document/agent.ts'
import { own } from '../json.ts'
import { formatWithoutMarks, type Reference, type ReferencePath, stepNamedBy } from '../references/parse.ts'
import { replaceAlternatives, replaceWithinMarks } from './alternatives.ts'
import { type Address, NewOutputs, segmentsInResult } from './group-outputs.ts'
import { placePerMember } from './per-member.ts'
import { refuse } from './result.ts'
import { RunConditions } from './run-conditions.ts'
import { groupsHiding, mapSettings, type Setting, scopeOf } from './scopes.ts'

export type StepTypes = Checked['stepTypes']

/** Only a part that is sure to be there passes an output, so a missing value is still its reader's affair. */
function surePart({ root, segments }: ReferencePath, stepTypes: StepTypes): Address {
  let type = root === 'error' ? ERROR : stepTypes.get(String(segments[0]))
  let length = 1
  for (const segment of segments.slice(1)) {
    type = type && !type.mixed && typeof segment === 'string' ? own(fieldsOfType(type), segment) : undefined
    if (!type) break
    length++
  }
  return { root, segments: segments.slice(0, length) }
}

/**
 * Rewrites each reference to one of the `crossed` steps, or from one, that a group now hides: it reads through outputs,
 * which are added where there are none. `readers` are the steps whose references were rewritten, with the paths that they read.
 */
export function readThroughOutputs(
  document: AgentDocument,
  crossed: ReadonlySet<string>,
  stepTypes: StepTypes,
  isMeant: (setting: Setting) => boolean = () => true,
) {
  const { byName } = planOf(document)
  const conditions = new RunConditions(document)
  const outputs = new NewOutputs()
  const readers = new Map<string, ReferencePath[]>()

  function hiding(path: ReferencePath, setting: Setting): PlannedStep[] {
    const read = byName.get(stepNamedBy(path) ?? '')
    const isCrossing = read && (crossed.has(read.step.name) || crossed.has(setting.reader?.step.name ?? ''))
    return isCrossing && isMeant(setting) ? groupsHiding(read, scopeOf(setting)) : []
  }

  /** Notes the reader, and gives the address as it writes it. A group's own `until` has its outputs as `loop.result`. */
  function asRead(address: Address, paths: ReferencePath[], groups: PlannedStep[], { reader, slot }: Setting): Address {
    if (!reader) return address
    const { name } = reader.step
    readers.set(name, [...(readers.get(name) ?? []), ...paths])
    if (groups.at(-1) !== reader) return address
    if (slot.role !== 'until')
      refuse(`${name} needs ${String(paths[0]?.segments[0])} before it starts, so it cannot hold it`)
    return { root: 'loop', segments: ['result', ...(segmentsInResult(reader.step, address.segments) ?? [])] }
  }

  function pass(paths: ReferencePath[], groups: PlannedStep[], reference: Reference, setting: Setting): Address {
    const sure = paths.map((path) => surePart(path, stepTypes))
    const asksForFailure = setting.slot.role === 'condition' && paths.every(({ root }) => root === 'error')
    const isOptional = reference.fallback !== undefined || reference.paths.length > paths.length || asksForFailure
    const present = conditions.present([{ paths, range: reference.range }])
    const orNull = isOptional && !conditions.implies(conditions.runs(groups.at(-1)?.step.name), present)
    const rest = paths[0]?.segments.slice(sure[0]?.segments.length)
    return asRead(outputs.pass(groups, sure, { orNull, rest }), paths, groups, setting)
  }

  /** `hidden` has the groups that each alternative is to be read through. */
  function passAlternatives(reference: Reference, hidden: PlannedStep[][], setting: Setting): Address[] {
    const { paths } = reference
    const [groups = []] = hidden
    const passTogether = paths.every(
      (path, i) => hidden[i]?.[0] === groups[0] && surePart(path, stepTypes).segments.length === path.segments.length,
    )
    return passTogether && groups.length > 0
      ? [pass(paths, groups, reference, setting)]
      : paths.map((path, i) => (hidden[i]?.length ? pass([path], hidden[i], reference, setting) : path))
  }

  function rewriteAlternatives(reference: Reference, setting: Setting): string | undefined {
    const hidden = reference.paths.map((path) => hiding(path, setting))
    if (hidden.every((groups) => groups.length === 0)) return undefined
    return formatWithoutMarks({ paths: passAlternatives(reference, hidden, setting) })
  }

  /** The reader then gets for each member what it used to get once. */
  function rewritePerMember(reference: Reference, setting: Setting): string | undefined {
    const { paths, fallback, filters } = reference
    const hidden = paths.map((path) => hiding(path, setting))
    const place = placePerMember(reference, hidden, setting, conditions)
    if (!place) return undefined
    const { loop, groups, takesFilters, isOptional } = place
    const withinLoop = hidden.map((some) => some.slice(0, Math.max(0, some.indexOf(loop))))
    const member = {
      paths: passAlternatives(reference, withinLoop, setting),
      fallback,
      filters: takesFilters ? filters : undefined,
    }
    const sources = paths.filter((_, i) => hidden[i]?.includes(loop))
    const list = outputs.passWhole(loop, member, sources[0] as Address)
    const maySkip = ({ step }: PlannedStep) =>
      step.onError === 'continue' ||
      !conditions.implies(conditions.runs(scopeOf(setting)?.step.name), conditions.runs(step.name))
    const orEmpty = isOptional && groups.some(maySkip)
    return formatWithoutMarks({
      paths: [asRead(outputs.pass(groups.slice(1), [list], { orNull: orEmpty }), sources, groups, setting)],
      fallback: orEmpty ? { value: [] } : undefined,
      filters: takesFilters ? undefined : filters,
    })
  }

  const rewritten = mapSettings(document, (text, setting) =>
    replaceAlternatives(
      replaceWithinMarks(text, (reference) => rewritePerMember(reference, setting)),
      (reference) => rewriteAlternatives(reference, setting),
    ),
  )
  return { document: outputs.addTo(rewritten), readers }
}
