// What a call does besides running its sub-agent's steps, and so would be lost were those to take its place.
import type { Catalog } from '../compile/catalog.ts'
import { type Checked, Compiler } from '../compile/compiler.ts'
import { referenceTypesAt, type Site } from '../compile/completion.ts'
import { groupsAround, planOf } from '../compile/plan.ts'
import { errorsOf } from '../compile/problem.ts'
import { readDocument } from '../compile/read.ts'
import type { AgentDocument } from '../document/agent.ts'
import { type Field, isRequired } from '../document/fields.ts'
import { isEqual, isObject, type Json, type JsonObject, mapValues, own, type Path, toText } from '../json.ts'
import { definitionOf } from '../kinds/index.ts'
import type { SubAgentStep } from '../kinds/subagent.ts'
import { escapeText, parseText, type Reference } from '../references/parse.ts'
import { mapTexts } from '../references/rewrite.ts'
import { ANY, type Type, unionOf } from '../types/type.ts'
import { knownPartOf } from './boundary-values.ts'
import { reachedBy, refuseErrors } from './check-drafts.ts'
import { contextUsedBy, refuseKeptData } from './moving-steps.ts'
import { refuse } from './result.ts'

export type OpenedCall = {
  call: SubAgentStep
  callee: AgentDocument
  /** What the sub-agent's steps read as its inputs. */
  inputs: JsonObject
  /** The run goes on after a value was missing there, so that must still fail before any of the steps starts. */
  inputsMayFail: boolean
  compiles(document: AgentDocument): boolean
}

/** Refuses a call whose sub-agent's steps would act differently in the caller. */
export function openCall(catalog: Catalog, document: AgentDocument, name: string): OpenedCall {
  refuseErrors(catalog, document, 'Mend this first')
  const planned = planOf(document).byName.get(name)
  const call = planned && definitionOf(planned.step).asSubAgent?.(planned.step)
  if (!call) refuse(`${name} is not a Sub-agent step`)
  const { document: callee, problems } = readDocument(reachedBy(catalog, call))
  if (problems.length > 0) refuse(`The draft of ${call.agent} has errors`)
  refuseAgentWideSettings(call, callee, document)

  const compiler = new Compiler(catalog)
  const checked = compiler.check(document)
  const isCaught = [planned, ...groupsAround(planned)].some(
    ({ step }) => step.onError === 'continue' || step.forEach?.onError === 'collect',
  )
  const mayBeMissing = planned.slots
    .get('input')
    ?.references.some(
      ({ reference: { paths, fallback }, path: at }) =>
        !fallback &&
        paths.some(
          (path) => knownPartOf(checked, { step: name, path: at }, path).segments.length < path.segments.length,
        ),
    )
  return {
    call,
    callee,
    inputs: inputsOf(call, callee, checked, isCaught),
    inputsMayFail: isCaught && mayBeMissing === true,
    compiles: (changed) => errorsOf(compiler.check(changed).problems).length === 0,
  }
}

function refuseAgentWideSettings(call: SubAgentStep, callee: AgentDocument, caller: AgentDocument): void {
  const { allowedHosts, ...limits } = callee.limits ?? {}
  if (Object.keys(limits).length > 0 || (allowedHosts && !isEqual(allowedHosts, caller.limits?.allowedHosts))) {
    refuse(`${callee.slug} has limits of its own, which would be lost`)
  }
  refuseKeptData(callee.steps ?? [])
  const used = contextUsedBy(callee.steps ?? [])
  if (call.share !== 'all' && (used === 'all' || used.some((key) => !call.share?.includes(key)))) {
    refuse(`The steps of ${callee.slug} would see context that ${call.name} does not share with them`)
  }
}

/** What the sub-agent's inputs come to, with defaults filled in and constants turned to text as the call would. */
function inputsOf(call: SubAgentStep, callee: AgentDocument, checked: Checked, isCaught: boolean): JsonObject {
  const { input = {} } = call
  if (typeof input === 'string')
    refuse(`${call.name} passes a whole object as the input. Map its fields one by one first`)

  function typeOf(reference: Reference, site: Site): Type {
    const types = referenceTypesAt(checked, site)
    // Without a fallback, the null of any alternative may be what is left.
    return reference.filters || reference.fallback ? types.result(reference) : unionOf(types.alternatives(reference))
  }

  function received(value: Json | undefined, field: Field, path: Path): Json {
    if (value === undefined || value === null) return mapTexts(field.default ?? null, escapeText)
    const { fields, items } = field
    if (fields && isObject(value))
      return mapValues(fields, (inner, key) => received(own(value, key), inner, [...path, key]))
    if (items && Array.isArray(value)) return value.map((item, i) => received(item, items, [...path, i]))
    const reference = typeof value === 'string' ? parseText(value).lone : undefined
    if (!reference && (field.type !== 'string' || typeof value === 'string')) return value
    if (!reference && typeof value !== 'object') return toText(value)
    const type = reference ? typeOf(reference, { step: call.name, path }) : ANY
    if (
      !arrivesUnchanged(type, field) ||
      (field.default != null && (type.nullable || type.type === 'any' || type.type === 'null'))
    ) {
      refuse(
        `The call converts or completes the value of ${path.slice(1).join('.')}, which a plain reference would not`,
      )
    }
    if (isCaught && !alwaysFits(type, field)) {
      refuse(
        `The call checks the value of ${path.slice(1).join('.')}, and the run goes on if it does not fit. A plain reference would let it through`,
      )
    }
    return value
  }
  return mapValues(callee.inputs ?? {}, (field, name) => received(own(input, name), field, ['input', name]))
}

function arrivesUnchanged(type: Type, { type: wanted, fields, items }: Field): boolean {
  if (type.type === 'null') return true
  if (wanted === 'string') return type.type === 'string'
  if (items) return items.type === 'string' || arrivesUnchanged(type.items ?? ANY, items)
  if (!fields) return true
  const given = type.mixed ? undefined : type.fields
  if (!given || !isEqual(Object.keys(given), Object.keys(fields))) return false
  return Object.entries(fields).every(
    ([key, field]) => field.default === undefined && arrivesUnchanged(given[key] ?? ANY, field),
  )
}

/** Whether no value of this type is refused as an input. */
function alwaysFits(type: Type, field: Field): boolean {
  const acceptsNull = !isRequired(field) || field.type === 'any'
  if (type.type === 'null') return acceptsNull
  if (type.nullable && !acceptsNull) return false
  const choices = field.enum
  if (choices && !type.enum?.every((value) => choices.some((choice) => isEqual(choice, value)))) return false
  if (field.type === 'any') return true
  return (
    type.type !== 'any' &&
    (field.type !== 'file' || type.type === 'file') &&
    (!field.items || alwaysFits(type.items ?? ANY, field.items)) &&
    Object.entries(field.fields ?? {}).every(([key, inner]) => alwaysFits(own(type.fields, key) ?? ANY, inner))
  )
}
