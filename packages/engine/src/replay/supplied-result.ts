import {
  conform,
  EACH,
  type Effect,
  effectsOf,
  fieldOfType,
  isEqual,
  isFileValue,
  isObject,
  type Json,
  type JsonObject,
  mapValues,
  own,
  planOf,
  type Reference,
  type ReferencePath,
  type Segment,
  type Step,
  valueAt,
} from '@skein/flow'
import type { CallSite, EarlierCall } from './earlier-calls.ts'
import { placesAt, stepsAt } from './possible-effects.ts'

type Agents = Parameters<typeof stepsAt>[0]

/** A part of a step's result that its agent reads, or all of it. One that is read of all members at once is null where it is missing. */
export type ResultRead = { path: (string | number)[]; optional: boolean; ofAllMembers: boolean }

const UNKNOWN_TO_MODEL = 'This call went through. Its result was lost, so it is not known.'
const REPLY = ['status', 'headers', 'body']

/** The result of a call that went through. Nothing is made up: a part that was not given is missing, and not null. */
export function resultOf({ tool, resolution }: EarlierCall): Json {
  const given = resolution?.result
  if (tool !== undefined) return given ?? UNKNOWN_TO_MODEL
  if (!isObject(given)) return {}
  if (!isObject(given.headers)) return given
  const headers = Object.entries(given.headers).map(([name, value]) => [name.toLowerCase(), value])
  return { ...given, headers: Object.fromEntries(headers) }
}

/** The parts of the call's result that later steps and the outputs of its own agent read. */
export function readsOf(target: Agents, call: EarlierCall): ResultRead[] {
  if (call.tool !== undefined) return []
  const name = call.steps.at(-1) ?? ''
  const reads = new Map<string, ResultRead>()
  for (const plan of placesAt(target, call.steps).map(({ document }) => planOf(document))) {
    const made = plan.byName.get(name)
    if (!made) continue
    const add = ({ paths, fallback }: Reference, isOwn: boolean) => {
      for (const path of paths) {
        const segments = segmentsInResult(path, made.step, isOwn, call.forks.at(-1)?.index)
        if (!segments) continue
        const each = segments.indexOf(EACH)
        const inResult = (each < 0 ? segments : segments.slice(0, each)) as ResultRead['path']
        const ofAllMembers = path.root === 'step' && path.segments[2] === EACH && path.segments[1] === 'items'
        const key = JSON.stringify(inResult)
        const known = reads.get(key)
        const optional = !ofAllMembers && (fallback !== undefined || paths.length > 1) && known?.optional !== false
        reads.set(key, { path: inResult, optional, ofAllMembers: ofAllMembers || known?.ofAllMembers === true })
      }
    }
    for (const planned of plan.all) for (const reference of planned.references) add(reference, planned === made)
    for (const { references } of plan.outputs.values()) for (const { reference } of references) add(reference, false)
  }
  return [...reads.values()]
}

/** What a path reads within one result of the step, if it reads that at all. */
function segmentsInResult(path: ReferencePath, step: Step, isOwn: boolean, index?: number): Segment[] | undefined {
  const [first, ...rest] = path.segments
  if (path.root === 'loop') return isOwn ? rest : undefined
  if (path.root !== 'step' || first !== step.name) return undefined
  if (!step.forEach && !step.repeat) return rest
  if (rest.length === 0 || (rest.length === 1 && rest[0] === 'items')) return []
  if (rest[0] === 'last') return rest.slice(1)
  return rest[0] === 'items' && (rest[1] === EACH || rest[1] === index) ? rest.slice(2) : undefined
}

const ownEffectAt = (target: Agents, { steps }: CallSite): Partial<Effect> =>
  stepsAt(target, steps)
    .flatMap((step) => effectsOf(step, target.connections))
    .find(({ tool }) => tool === undefined) ?? {}

/** The parts that the result of a step's call has. */
export function partsOfResult(target: Agents, call: CallSite): string[] {
  const fields = ownEffectAt(target, call).result?.fields
  return fields ? Object.keys(fields) : REPLY
}

/** Why the call could not have given this result. A model takes any value as a tool's. */
export function faultOfResult(target: Agents, call: EarlierCall, result: Json | undefined): string | undefined {
  if (call.tool !== undefined) return undefined
  const parts = partsOfResult(target, call)
  const isReply = isEqual(parts, REPLY)
  const shape = `The result of ${isReply ? 'a request' : 'this call'} is { ${parts.join(', ')} }, of which any may be left out`
  if (result !== undefined && !isObject(result)) return shape
  const stray = Object.keys(result ?? {}).find((key) => !parts.includes(key))
  if (stray !== undefined) return isReply ? `${shape}. Put ${stray} in body` : `${shape}. It has no ${stray}`
  const misfit = (isReply ? faultOfReply : misfitOfParts)(ownEffectAt(target, call), result ?? {})
  if (misfit) return misfit

  const given = resultOf({ ...call, resolution: { action: 'skip', by: null, result } })
  const missed = readsOf(target, call).find((read) => read.ofAllMembers && valueAt(given, read.path) === undefined)
  return (
    missed && `The result must hold ${missed.path.join('.')}, which is read of every member and would pass for null`
  )
}

function misfitOfParts({ result: type }: Partial<Effect>, result: JsonObject): string | undefined {
  const fields = mapValues(type?.fields ?? {}, (part) => ({ ...fieldOfType(part), required: false }))
  return conform(result, fields, { unknownKeys: 'drop' }).misfits[0]?.message
}

/** A body is not held to its description, since a real one is not. */
function faultOfReply({ replyForm: form }: Partial<Effect>, reply: JsonObject): string | undefined {
  const [status, headers, body] = REPLY.map((key) => own(reply, key))
  if (status !== undefined && !(Number.isInteger(status) && Number(status) >= 200 && Number(status) < 400))
    return 'The status of a request that went through is a whole number from 200 to 399'
  if (headers !== undefined && !(isObject(headers) && Object.values(headers).every((one) => typeof one === 'string')))
    return 'headers must be an object of texts'
  if (body === undefined || form === undefined || form === 'json') return undefined
  const [fits, wanted] =
    form === 'text'
      ? [body === null || typeof body === 'string', 'a text']
      : form === 'file'
        ? [isFileValue(body), 'a file']
        : [isObject(body), 'an object']
  return fits ? undefined : `The step reads its reply as ${form}, so body must be ${wanted}`
}
