// The changes of `edit_draft`, each a pure function of the document.
import {
  type AgentDocument,
  allSteps,
  type Catalog,
  isGroup,
  isObject,
  type Json,
  type JsonObject,
  type Limits,
  mapSteps,
  type Path,
  type Step,
  type UsedName,
  valueAt,
  withValueAt,
} from '@skein/flow'
import { appendSteps, findStep, groupOf, removeSteps } from '@skein/flow/edit'
import { renameAcross, renameStep } from '@skein/flow/refactor'
import * as z from 'zod'
import { readText, refusal } from './read-text.ts'
import { requireStep } from './shown.ts'

const AGENT_SETTINGS = ['name', 'description', 'inputs', 'outputs', 'limits', 'originalNames']

const valuesSchema = z.record(z.string(), z.unknown())

export const editSchema = z.strictObject({
  put: z.union([z.string(), valuesSchema]).optional().describe('A whole step, as YAML or an object'),
  group: z.string().optional().describe('With put or step: the group to move it into, or "" for none'),
  step: z.string().optional().describe('The step that set or group is for'),
  set: valuesSchema.optional().describe('New values by path, such as prompt or tools[0].name. null removes one'),
  remove: z.string().optional().describe('The name of a step'),
  rename: z
    .string()
    .optional()
    .describe('A step’s name, inputs.NAME or outputs.NAME. References, cases and triggers follow; other agents do not'),
  to: z.string().optional().describe('With rename'),
})
export type Edit = z.infer<typeof editSchema>

export const EDIT_FORMS =
  '{put: STEP, group?} adds a step or replaces the one of its name; {step: NAME, set: {PATH: VALUE}} changes settings of a step; ' +
  `{set: {PATH: VALUE}} changes the agent’s ${AGENT_SETTINGS.join(', ')}, as in {set: {"outputs.reply": "<<step.a.text>>"}}; ` +
  '{step: NAME, group: NAME or ""} moves a step; {remove: NAME}; {rename: NAME, to: NAME}'

const MEMBERS_BY_FORM = { put: ['group', 'step'], remove: [], rename: ['to'], step: ['set', 'group'], set: [] }

/** `text` is an agent that holds the step as the model wrote it, for its comments. */
type Edited = { document: AgentDocument; text?: string }

/** `renaming` is fetched only if some change is a rename. */
type Surroundings = { limits: Limits; renaming?: { used: readonly UsedName[]; catalog: Catalog } }

const indented = (text: string) => text.replace(/^(?=.)/gm, '  ')

/** The comments above a mapping stay above its dash. */
function asListMember(text: string): string {
  const start = Math.max(0, text.search(/^ *[^\s#]/m))
  return text.slice(0, start) + indented(text.slice(start)).replace(/^( *) {2}/, '$1- ')
}

/** Alone, as the one member of a list, or below `steps` as read_draft shows it. */
function readStep(put: NonNullable<Edit['put']>, slug: string, limits: Limits): { step: JsonObject; text?: string } {
  if (typeof put !== 'string') return { step: put as JsonObject }
  const { value, text } = readText(put, limits)
  const isAgent =
    isObject(value) && 'steps' in value && Object.keys(value).every((key) => ['format', 'slug', 'steps'].includes(key))
  const [step, ...others] = [isAgent ? value.steps : value].flat()
  if (others.length > 0) throw refusal('The text holds several steps. Put each in a change of its own.')
  if (!isObject(step)) throw refusal('A step is a mapping of settings, such as "name: …" on a line of its own.')
  if (isAgent) return { step, text }
  return {
    step,
    text: `format: 1\nslug: ${slug}\nsteps:\n${indented(Array.isArray(value) ? text : asListMember(text))}`,
  }
}

/** Where the step of its name stands, unless it is new or `group` is another. */
function putStep(document: AgentDocument, step: Step, group: Edit['group']): AgentDocument {
  const old = findStep(document, step.name)
  const stays = old && (group === undefined || (group || undefined) === groupOf(document, step.name))
  if (stays) return mapSteps(document, (other) => (other === old ? step : other))
  if (group && !isGroup(requireStep(document, group))) throw refusal(`${group} is no group, so it cannot hold steps.`)
  if (old && allSteps({ steps: [old] }).some(({ name }) => name === group))
    throw refusal(`${step.name} cannot stand within itself.`)
  return appendSteps(removeSteps(document, old ? [old.name] : []), [step], group || undefined)
}

/** A key that is there is taken as it is, though it may hold dots. */
function pathIn(holder: unknown, written: string): Path {
  const keys = written.split(/[.[\]]+/).filter(Boolean)
  if (keys.length === 0) throw refusal('A path in set is empty. Name a setting, such as prompt.')
  const path: (string | number)[] = []
  for (const [i, key] of keys.entries()) {
    const [around, rest] = [valueAt(holder, path), keys.slice(i).join('.')]
    if (isObject(around) && Object.hasOwn(around, rest)) return [...path, rest]
    const isIndex = /^\d+$/.test(key) && !isObject(around)
    const length = Array.isArray(around) ? around.length : 0
    if ((Array.isArray(around) || isIndex) && !(isIndex && Number(key) <= length))
      throw refusal(
        `${written}: ${keys[i - 1]} has ${length} members. Name one by its number from 0, or add one as [${length}].`,
      )
    if (around != null && typeof around !== 'object')
      throw refusal(`${written}: ${keys[i - 1]} is a single value. Set it as a whole.`)
    path.push(isIndex ? Number(key) : key)
  }
  return path
}

function withValues<T>(holder: T, values: Record<string, unknown>): T {
  return Object.entries(values).reduce((current, [written, value]) => {
    const path = pathIn(current, written)
    if (value === null && valueAt(current, path) === undefined) return current
    return withValueAt(current, path, (value as Json) ?? undefined)
  }, holder)
}

function setOfAgent(document: AgentDocument, values: Record<string, unknown>): AgentDocument {
  const other = Object.keys(values).find((path) => !AGENT_SETTINGS.includes(path.split(/[.[]/)[0] ?? ''))
  if (other === undefined) return withValues(document, values)
  throw refusal(
    `Without step, set changes ${AGENT_SETTINGS.join(', ')}, and not ${other}. For a step’s setting, add step: NAME.`,
  )
}

function renamed(document: AgentDocument, from: string, to: string, { renaming }: Surroundings): AgentDocument {
  const refuse = (reason: string) => refusal(`${from} cannot be renamed to ${to}. ${reason}.`)
  const [, side, field] = /^(input|output)s?\.(.+)$/.exec(from) ?? []
  if (renaming && field && (side === 'input' || side === 'output')) {
    const name = to.replace(new RegExp(`^${side}s?\\.`), '')
    const result = renameAcross({ ...renaming, agent: document, callers: [], side, from: field, to: name })
    if (!result.ok) throw refuse(result.reason)
    return result.agent
  }
  const result = renameStep(document, requireStep(document, from).name, to, renaming?.used)
  if (!result.ok) throw refuse(result.reason)
  return result.document
}

export function applyEdit(document: AgentDocument, edit: Edit, surroundings: Surroundings): Edited {
  const given = Object.keys(edit)
  const isOfOneForm = Object.entries(MEMBERS_BY_FORM).some(
    ([form, members]) => given.includes(form) && given.every((key) => [form, ...members].includes(key)),
  )
  const { put, group, step: name, set, remove, rename, to } = edit
  if (!isOfOneForm || given.join() === 'step' || given.join() === 'rename')
    throw refusal(`A change has one of these forms: ${EDIT_FORMS}.`)

  if (put !== undefined) {
    const { step, text } = readStep(put, document.slug, surroundings.limits)
    const named = { name, ...step }
    if (typeof named.name !== 'string') throw refusal('The step needs a name and a kind.')
    if (name !== undefined && name !== named.name)
      throw refusal(`Leave out step, or first rename ${name} to ${named.name}.`)
    return { document: putStep(document, named as Step, group), text }
  }
  if (remove !== undefined) return { document: removeSteps(document, [requireStep(document, remove).name]) }
  if (rename !== undefined) return { document: renamed(document, rename, to ?? '', surroundings) }
  if (name === undefined) return { document: setOfAgent(document, set ?? {}) }
  const { name: newName = name, ...values } = set ?? {}
  const named = renamed(
    document,
    requireStep(document, name).name,
    typeof newName === 'string' ? newName : '',
    surroundings,
  )
  return { document: putStep(named, withValues(requireStep(named, String(newName)), values), group) }
}
