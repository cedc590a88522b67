import type { Checked } from '../compile/compiler.ts'
import { type PlannedStep, planOf } from '../compile/plan.ts'
import { ERROR, fieldsOfType } from '../compile/reference-types.ts'
import type { AgentDocument } from '../document/agent.ts'
import { own } from '../json.ts'
import { formatWithoutMarks, type Reference, type ReferencePath, stepNamedBy } from '../references/parse.ts'
import { replaceAlternatives } from './alternatives.ts'
import { type Address, NewOutputs } from './group-outputs.ts'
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
 * which are added where there are none. `readers` are the steps whose references were rewritten.
 */
export function readThroughOutputs(document: AgentDocument, crossed: ReadonlySet<string>, stepTypes: StepTypes) {
  const { byName } = planOf(document)
  const conditions = new RunConditions(document)
  const outputs = new NewOutputs()
  const readers = new Map<string, string>()

  function hiding(path: ReferencePath, setting: Setting): PlannedStep[] {
    const read = byName.get(stepNamedBy(path) ?? '')
    const isCrossing = read && (crossed.has(read.step.name) || crossed.has(setting.reader?.step.name ?? ''))
    return isCrossing ? groupsHiding(read, scopeOf(setting)) : []
  }

  function pass(
    paths: ReferencePath[],
    groups: PlannedStep[],
    reference: Reference,
    { reader, slot }: Setting,
  ): Address {
    const [first] = paths as [ReferencePath]
    const source = String(first.segments[0])
    const isOwn = reader && groups.at(-1) === reader
    if (isOwn && slot.role !== 'until')
      refuse(`${reader.step.name} needs ${source} before it starts, so it cannot hold it`)
    if (reader) readers.set(reader.step.name, source)
    const sure = paths.map((path) => surePart(path, stepTypes))
    const isOptional = reference.fallback !== undefined || reference.paths.length > paths.length
    const present = conditions.present([{ paths, range: reference.range }])
    const orNull = isOptional && !conditions.implies(conditions.runs(groups.at(-1)?.step.name), present)
    const { root, segments } = outputs.pass(groups, sure, { orNull })
    const rest = first.segments.slice(sure[0]?.segments.length)
    return isOwn
      ? { root: 'loop', segments: ['result', ...segments.slice(-1), ...rest] }
      : { root, segments: [...segments, ...rest] }
  }

  function rewrite(reference: Reference, setting: Setting): string | undefined {
    const { paths } = reference
    const hidden = paths.map((path) => hiding(path, setting))
    if (hidden.every((groups) => groups.length === 0)) return undefined
    const [groups = []] = hidden
    const passTogether = paths.every(
      (path, i) => hidden[i]?.[0] === groups[0] && surePart(path, stepTypes).segments.length === path.segments.length,
    )
    const passed = passTogether
      ? [pass(paths, groups, reference, setting)]
      : paths.map((path, i) => (hidden[i]?.length ? pass([path], hidden[i], reference, setting) : path))
    return formatWithoutMarks({ paths: passed })
  }

  const rewritten = mapSettings(document, (text, setting) =>
    replaceAlternatives(text, (reference) => rewrite(reference, setting)),
  )
  return { document: outputs.addTo(rewritten), readers }
}
