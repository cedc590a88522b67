import type { Catalog } from '../compile/catalog.ts'
import { type Checked, Compiler } from '../compile/compiler.ts'
import { typeOfReferencePath } from '../compile/completion.ts'
import { errorsOf } from '../compile/problem.ts'
import { readDocument } from '../compile/read.ts'
import type { AgentDocument } from '../document/agent.ts'
import type { Field } from '../document/fields.ts'
import {
  isEqual,
  isObject,
  type Json,
  type JsonObject,
  mapValues,
  own,
  type Path,
  toText,
  withValueAt,
} from '../json.ts'
import { definitionOf } from '../kinds/index.ts'
import type { SubAgentStep } from '../kinds/subagent.ts'
import { escapeText, parseText } from '../references/parse.ts'
import { mapTexts } from '../references/rewrite.ts'
import { ANY, type Type, typeOfValue, unionOf } from '../types/type.ts'
import { refuseErrors } from './check-drafts.ts'
import { firstDifference } from './conditions.ts'
import { expand } from './expand.ts'
import { inlineTransform } from './inline-transform.ts'
import { contextUsedBy, refuseKeptData } from './moving-steps.ts'
import { attempt, type RefactorResult, refuse } from './result.ts'

const COLUMN_WIDTH = 260
const ROW_HEIGHT = 140

/** Puts the steps of a sub-agent in the place of the step that calls it. */
export function inlineSubAgent(
  catalog: Catalog,
  document: AgentDocument,
  stepName: string,
): RefactorResult<{ document: AgentDocument; steps: string[] }> {
  return attempt(() => {
    refuseErrors(catalog, document, 'Mend this first')
    const named = document.steps?.find(({ name }) => name === stepName)
    const call = named && definitionOf(named).asSubAgent?.(named)
    if (!call) refuse(`${stepName} is not a Sub-agent step`)
    const callee = calleeOf(catalog, call)
    refuseAgentWideSettings(call, callee, document)

    const compiler = new Compiler(catalog)
    const expansion = expand(document, call, callee, inputsOf(call, callee, compiler.check(document)))
    const differs = firstDifference(expansion, { document: expansion.document })
    if (differs) refuse(`${stepName} is skipped when a value that it reads is, and ${differs} would no longer be`)

    let result = expansion.document
    const simplify = (simpler: AgentDocument | undefined) => {
      if (
        simpler &&
        !firstDifference(expansion, { document: simpler }) &&
        errorsOf(compiler.check(simpler).problems).length === 0
      )
        result = simpler
    }
    simplify(inlineTransform(result, stepName))
    simplify(inlineTransform(result, expansion.entry))
    for (const [i, step] of (result.steps ?? []).entries()) {
      if (call.when && step.when === call.when && expansion.inner.includes(step.name))
        simplify(withValueAt(result, ['steps', i, 'when'], undefined))
    }
    refuseErrors(catalog, result, 'The steps would not fit here')
    const steps = [expansion.entry, ...expansion.inner, stepName].filter((name) =>
      result.steps?.some((step) => step.name === name),
    )
    return { document: placeAround(result, stepName, steps), steps }
  })
}

function calleeOf({ agents }: Catalog, { agent, revision }: SubAgentStep): AgentDocument {
  const entry = agents.find(({ slug }) => slug === agent)
  const wanted = revision ?? entry?.deployed
  const { document, problems } = readDocument(
    (revision === undefined && entry?.draftOverride) ||
      entry?.revisions.find((one) => one.revision === wanted)?.document,
  )
  return problems.length > 0 ? refuse(`The draft of ${agent} has errors`) : document
}

function refuseAgentWideSettings(call: SubAgentStep, callee: AgentDocument, caller: AgentDocument): void {
  const setting = (['forEach', 'repeat', 'retry', 'timeoutMs'] as const).find((key) => call[key] !== undefined)
  if (setting || call.onError === 'continue')
    refuse(`${setting ?? 'onError'} applies to all of ${callee.slug} at once, which its single steps cannot express`)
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
function inputsOf(call: SubAgentStep, callee: AgentDocument, checked: Checked): JsonObject {
  const { input = {} } = call
  if (typeof input === 'string')
    refuse(`${call.name} passes a whole object as the input. Map its fields one by one first`)

  function received(value: Json | undefined, field: Field, path: Path): Json {
    if (value === undefined || value === null) return mapTexts(field.default ?? null, escapeText)
    const { fields, items } = field
    if (fields && isObject(value))
      return mapValues(fields, (inner, key) => received(own(value, key), inner, [...path, key]))
    if (items && Array.isArray(value)) return value.map((item, i) => received(item, items, [...path, i]))
    const reference = typeof value === 'string' ? parseText(value).lone : undefined
    if (!reference && (field.type !== 'string' || typeof value === 'string')) return value
    if (!reference && typeof value !== 'object') return toText(value)
    const types = reference?.paths.map(
      (source) => typeOfReferencePath(checked, { step: call.name, path }, source) ?? ANY,
    ) ?? [ANY]
    const type = unionOf([...types, ...(reference?.fallback ? [typeOfValue(reference.fallback.value)] : [])])
    if (
      !arrivesUnchanged(type, field) ||
      (field.default != null && (type.nullable || type.type === 'any' || type.type === 'null'))
    ) {
      refuse(
        `The call converts or completes the value of ${path.slice(1).join('.')}, which a plain reference would not`,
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

/** The new steps stand where the call stood, in rows of three. */
function placeAround(document: AgentDocument, stepName: string, steps: string[]): AgentDocument {
  const { [stepName]: origin, ...others } = document.layout ?? {}
  if (!origin) return document
  const placed = steps.map((name, i) => [
    name,
    { x: origin.x + (i % 3) * COLUMN_WIDTH, y: origin.y + Math.floor(i / 3) * ROW_HEIGHT },
  ])
  const shift = (Math.min(steps.length, 3) - 1) * COLUMN_WIDTH
  const moved = mapValues(others, ({ x, y }) => ({ x: x > origin.x ? x + Math.max(shift, 0) : x, y }))
  return { ...document, layout: { ...moved, ...Object.fromEntries(placed) } }
}
