// The journal has each setting as it was filled in. What its references gave on the way is worked out again from the trace.
import {
  enclosing,
  hasMembers,
  lineageOf,
  mapInSlices,
  runValuesOf,
  type SpanNode,
  settle,
  type ValueReader,
} from '@skein/engine'
import {
  type Bindings,
  formatWithoutMarks,
  isObject,
  type ParsedSlot,
  type Path,
  type Plan,
  pathsReadBy,
  planOf,
  type Reference,
  referenceValue,
  type SettledStep,
  stepNamedBy,
  templateAt,
  ValueError,
} from '@skein/flow'
import { valuesOf } from '@skein/store/values'
import type { Org } from '../context.ts'
import type { OpenTrace } from '../records/read.ts'
import { callTreeOf, versionOf } from '../records/request.ts'
import type { ReferenceValue } from '../records/views.ts'
import { isLoopMember, loopValuesOf } from './members.ts'
import { previewOf } from './preview.ts'

const MAX_REFERENCES = 100
const VALUE_BYTES = 400
/** A trace does not hold these. */
const UNKNOWN_ROOTS = ['secret', 'context', 'arg']

type Placed = { path: Path; reference: Reference }

/** The settings that were filled in for this very span. */
function slotsOf(span: SpanNode, plan: Plan): ParsedSlot[] {
  const hasOutputs = span.status === 'succeeded' && !span.notes.partial
  if (span.type === 'run') return hasOutputs ? [...plan.outputs.values()] : []
  const planned = plan.byName.get(enclosing(span, 'step')?.name ?? '')
  const isLoop = span.type === 'step' && (hasMembers(span) || planned?.step.forEach !== undefined)
  return [...(planned?.slots.values() ?? [])].filter(({ slot: { role, args } }) =>
    isLoop ? role === 'list' : role === 'output' ? hasOutputs : !role && !args,
  )
}

/** Each reference, after what went into its filters. One that is the whole of a setting has that setting's value. */
function referencesIn({ slot, template, references }: ParsedSlot): Placed[] {
  return references.flatMap(({ path, reference }) => {
    if (pathsReadBy(reference).some(({ root }) => UNKNOWN_ROOTS.includes(root))) return []
    const isWhole = !reference.isArgument && templateAt(template, path.slice(slot.path.length))?.type === 'reference'
    const unfiltered = reference.filters ? [{ ...reference, filters: undefined }] : []
    return [...unfiltered, ...(isWhole ? [] : [reference])].map((one) => ({ path, reference: one }))
  })
}

async function settledAt(values: ValueReader, plan: Plan, span: SpanNode | undefined): Promise<SettledStep> {
  const planned = span && plan.byName.get(span.name)
  if (!planned || span.status === 'skipped') return {}
  const { large, largeBody, ...settled } = settle(planned, span)
  if (large) settled.result = await values.read(large)
  if (settled.error && largeBody) settled.error = { ...settled.error, body: await values.read(largeBody) }
  return settled
}

async function bindingsAt(
  org: Org,
  ofRun: Pick<Bindings, 'run' | 'var'>,
  plan: Plan,
  span: SpanNode,
  references: Reference[],
): Promise<Bindings> {
  const values = valuesOf(org.db)
  const lineage = lineageOf(span)
  const scopes = lineage.slice(lineage.findLastIndex(({ type }) => type === 'run'))
  const paths = references.flatMap(pathsReadBy)
  const steps = new Map<string, SettledStep>()
  for (const name of new Set(paths.flatMap((path) => stepNamedBy(path) ?? []))) {
    const tries = scopes.flatMap(({ children }) => children.filter((one) => one.type === 'step' && one.name === name))
    steps.set(name, await settledAt(values, plan, tries.at(-1)))
  }
  const input = paths.some(({ root }) => root === 'input') ? await values.read(scopes[0]?.input ?? null) : null
  const bindings: Bindings = {
    input: isObject(input) ? input : {},
    steps,
    ...ofRun,
    limits: org.app.settings.limits,
  }
  for (const member of scopes.filter(isLoopMember)) Object.assign(bindings, await loopValuesOf(values, member))
  return bindings
}

/** What the references in a span's settings gave. Those that had no value are left out. */
export async function referenceValuesOf(org: Org, root: OpenTrace['root'], span: SpanNode): Promise<ReferenceValue[]> {
  const isFilled = span.type === 'run' || ((span.type === 'step' || isLoopMember(span)) && span.input !== null)
  if (!isFilled) return []
  const tree = await callTreeOf(org, root.id)
  const version = versionOf(tree, enclosing(span, 'run'))
  if (!version) return []
  const plan = planOf(version.document)
  const placed = slotsOf(span, plan).flatMap(referencesIn).slice(0, MAX_REFERENCES)
  const references = placed.map(({ reference }) => reference)
  const bindings = await bindingsAt(org, { run: runValuesOf(root), var: tree.variables }, plan, span, references)
  const found = await mapInSlices(placed, async ({ path, reference }): Promise<ReferenceValue[]> => {
    try {
      // A copy, since a part of a text keeps the whole in memory.
      const { value, cut } = structuredClone(previewOf(referenceValue(reference, bindings), VALUE_BYTES))
      return [{ path, reference: formatWithoutMarks(reference), value, cut }]
    } catch (error) {
      if (error instanceof ValueError) return []
      throw error
    }
  })
  return found.flat()
}
