import type { AgentDocument } from '../document/agent.ts'
import { isLooping } from '../document/step-settings.ts'
import { own, valueAt } from '../json.ts'
import type { Slot } from '../kinds/definition.ts'
import type { Step } from '../kinds/index.ts'
import { advice, didYouMean, isMisspelling, likelyMeant } from '../nearest.ts'
import {
  EACH,
  formatReferencePath,
  formatSegment,
  type ReferencePath,
  type Root,
  type Segment,
} from '../references/parse.ts'
import { hasFixedHost } from '../references/url.ts'
import { article } from '../types/conform.ts'
import { ANY, describeType, FILE_FIELDS, INTEGER, listOf, objectOf, orNull, STRING, type Type } from '../types/type.ts'
import { canName, groupsAround, type PlannedStep, planOf } from './plan.ts'
import type { Problem } from './problem.ts'

/** The place where a reference stands, and the types that it can see from there. */
export type ReferenceScope = {
  document: AgentDocument
  inputs: Type
  /** Every step by name, with `undefined` for one too broken to read. */
  steps: ReadonlyMap<string, Step | undefined>
  stepTypes: ReadonlyMap<string, Type>
  variables: Type
  step?: Step
  /** The group among whose steps it stands. */
  group: PlannedStep | undefined
  slot: Slot
  loop: LoopTypes
  args?: Type
}

/** What the loops around a reference give it: the member of the nearest `forEach`, and a round of the nearest `repeat`. */
export type LoopTypes = { item?: Type; round?: Type }

export type ReferenceProblem = Pick<Problem, 'code' | 'message' | 'range' | 'fix' | 'variable'>

const RUN = objectOf({ id: STRING, startedAt: STRING, sessionId: orNull(STRING) })
export const ERROR = objectOf({ code: STRING, message: STRING, status: orNull(INTEGER), body: ANY })

const isProblem = (found: Type | ReferenceProblem): found is ReferenceProblem => 'code' in found
const badReference = (message: string): ReferenceProblem => ({ code: 'bad-reference', message })

/** The type of a root other than `step` and `error`, or why it has no meaning here. */
export function rootType(root: Exclude<Root, 'step' | 'error'>, place: ReferenceScope): Type | ReferenceProblem {
  const { slot, loop, step } = place
  const noLoop = (settings: string) => {
    const isTooEarly = slot.role === 'condition' && step && isLooping(step)
    const hint = isTooEarly
      ? '. A condition is tested once, before the loop. Put it on a step within a group that loops'
      : ''
    return badReference(`${root} has a value only inside a step with ${settings}${hint}`)
  }
  switch (root) {
    case 'input':
      return place.inputs
    case 'var':
      return place.variables
    case 'run':
      return RUN
    case 'item':
      return loop.item ?? noLoop('forEach')
    case 'index':
      return loop.item || loop.round ? INTEGER : noLoop('forEach or repeat')
    case 'loop':
      if (!loop.round) return noLoop('repeat')
      return objectOf({ previous: orNull(loop.round), ...(slot.role === 'until' && { result: loop.round }) })
    case 'arg':
      return place.args ?? badReference('arg has a value only inside a tool')
    case 'secret':
    case 'context':
      return misplacement(root, place) ?? objectOf()
  }
}

function misplacement(
  root: 'secret' | 'context',
  { slot, step, document }: ReferenceScope,
): ReferenceProblem | undefined {
  const what = root === 'secret' ? 'A secret' : 'Context'
  if (slot.toConnection || (root === 'context' && slot.context)) return undefined
  if (!slot.request)
    return {
      code: 'misplaced-secret',
      message: `${what} can be used only in the settings of an HTTP request, or in a call to a connection`,
    }
  if (document.limits?.allowedHosts || hasFixedHost(String(valueAt(step, slot.request)))) return undefined
  const message = `${what} can go only to a fixed host. Write the host out, take it from a variable or a secret, or set limits.allowedHosts`
  return { code: 'misplaced-secret', message }
}

/** Why a step that exists cannot be named from here. */
export function faultOfNaming(
  name: string,
  { document, group, step, slot }: ReferenceScope,
): ReferenceProblem | undefined {
  const named = planOf(document).byName.get(name)
  if (!named || canName(group, named)) return undefined
  const outermost = groupsAround(named).find((around) => canName(group, around))
  if (!outermost) return { code: 'cycle', message: `The group ${name} has no result until all within it has ended` }
  const holder = outermost.step.name
  const message =
    slot.role === 'until' && step?.name === holder
      ? `${name} is within the group ${holder}, whose condition reads only its outputs, as loop.result`
      : `${name} is within the group ${holder}, and only that group's outputs can be read from outside it`
  return { code: 'unknown-step', message }
}

export const namesInSight = (place: ReferenceScope) =>
  [...place.steps.keys()].filter((name) => !faultOfNaming(name, place))

export function typeOfPath(path: ReferencePath, place: ReferenceScope): Type | ReferenceProblem {
  const { root, segments } = path
  if (root === 'step' || root === 'error') {
    const name = String(segments[0])
    if (!place.steps.has(name)) {
      const mend = 'Read another step, or remove the reference.'
      return unknownName('unknown-step', `There is no step ${name}.`, path, 0, namesInSight(place), mend)
    }
    const fault = faultOfNaming(name, place)
    if (fault) return { ...fault, range: path.range }
    if (root === 'step') return descend(place.stepTypes.get(name) ?? ANY, path, 1)
    const step = place.steps.get(name)
    if (!step || step.onError === 'continue') return descend(ERROR, path, 1)
    return { ...badReference(`error.${name} has a value only if ${name} has onError: continue`), range: path.range }
  }
  if (root === 'loop' && segments[0] === 'result' && place.slot.role !== 'until') {
    return { ...badReference('loop.result has a value only in the until of a repeat'), range: path.range }
  }
  const variables = root === 'var' ? place.variables.fields : undefined
  if (variables && !own(variables, String(segments[0]))) {
    const [variable, mend] = [String(segments[0]), 'Add it, or read another.']
    const message = `There is no variable ${variable}.`
    return { ...unknownName('unknown-variable', message, path, 0, Object.keys(variables), mend), variable }
  }
  const type = rootType(root, place)
  if (isProblem(type)) return { ...type, range: path.range }
  return root === 'secret' ? descend(STRING, path, 1) : descend(type, path, 0)
}

export function fieldsOfType(type: Type): Record<string, Type> | undefined {
  return type.type === 'file' ? FILE_FIELDS : type.fields
}

function descend(type: Type, path: ReferencePath, at: number): Type | ReferenceProblem {
  const segment = path.segments[at]
  if (segment === undefined || type.type === 'null') return type
  const isOpen = type.type === 'any' || (type.type === 'object' && !type.fields && typeof segment === 'string')
  const before = () => formatReferencePath({ root: path.root, segments: path.segments.slice(0, at) })
  let next = ANY
  if (typeof segment === 'string' && !isOpen) {
    const fields = fieldsOfType(type)
    const field = own(fields, segment) ?? (type.open ? ANY : undefined)
    if (!field) {
      const what = fields ? '' : ` is ${article(describeType(type))}, and`
      const message = `${before()}${what} has no field ${segment}.`
      const names = Object.keys(fields ?? {})
      const meant = pathOneLevelOff(type, path, at)
      if (meant) {
        const { range } = path
        return {
          code: 'unknown-field',
          message: `${message} Did you mean ${meant}?`,
          range,
          fix: { range, text: meant },
        }
      }
      // An agent's inputs are in sight, and a step's fields often are not.
      const listed = path.root === 'step' && names.length > 0 ? `It has ${names.slice(0, 10).join(', ')}. ` : ''
      return unknownName(
        'unknown-field',
        message,
        path,
        at,
        names,
        `${listed}Read another field, or remove the reference.`,
      )
    }
    next = field
  } else if (!isOpen) {
    const message = `${before()} is ${article(describeType(type))}, not a list`
    if (type.type !== 'array') return { code: 'type-mismatch', message, range: path.range }
    next = type.items ?? ANY
  }
  const rest = descend(next, path, at + 1)
  if (isProblem(rest)) return rest
  const found = segment === EACH ? listOf(rest) : rest
  return type.nullable ? orNull(found) : found
}

/** What other tools put around a step's result. */
const WRAPPERS = ['output', 'outputs', 'result', 'value', 'json', 'data']

/** The path with a level that it lacks, such as a loop's `items[*]`, or without one that it has too many. */
function pathOneLevelOff(type: Type, { root, segments }: ReferencePath, at: number): string | undefined {
  const [name = '', next] = segments.slice(at).map(String)
  const holds = (holder: Type | undefined, field = '') => own(holder?.fields, field) !== undefined
  const spliced = (dropped: number, ...added: Segment[]) =>
    formatReferencePath({ root, segments: segments.toSpliced(at, dropped, ...added) })
  if (root !== 'step') return undefined
  if (WRAPPERS.includes(name) && holds(type, next)) return spliced(1)
  const fields = Object.entries(type.fields ?? {})
  if (fields.some(([field]) => isMisspelling(name, field))) return undefined
  const [inObject] = fields.find(([, field]) => holds(field, name)) ?? []
  if (inObject) return spliced(0, inObject)
  const [inList] = fields.find(([, field]) => holds(field.items, name)) ?? []
  if (inList) return spliced(0, inList, EACH)
  return holds(type.items, name) ? spliced(0, EACH) : undefined
}

export function unknownName(
  code: Problem['code'],
  message: string,
  path: ReferencePath,
  at: number,
  names: string[],
  mend?: string,
): ReferenceProblem {
  const name = String(path.segments[at])
  // A field that is the only one is worth offering, however it is spelt.
  const found = code === 'unknown-field' && names.length === 1 ? names[0] : likelyMeant(name, names)
  const [start = 0, end = 0] = path.ranges[at] ?? []
  const isDotted = end - start === name.length
  const fix = found === undefined ? undefined : formatSegment(found)
  return {
    code,
    message: mend ? message + advice(name, names, mend) : message + didYouMean(name, names),
    range: path.range,
    ...(fix && { fix: { range: [isDotted ? start - 1 : start, end], text: fix } }),
  }
}

export function isType(found: Type | ReferenceProblem): found is Type {
  return !isProblem(found)
}
