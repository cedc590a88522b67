import * as z from 'zod'
import { type AgentDocument, agentSettings } from '../document/agent.ts'
import { isLooping } from '../document/step-settings.ts'
import { isObject, type JsonObject, nestsDeeperThan, own, type Path, valueAt, withValueAt } from '../json.ts'
import { definitionOf, KIND_NAMES, KINDS, type Kind, type Step } from '../kinds/index.ts'
import { DEFAULT_LIMITS, type Limits, limitMessage } from '../limits.ts'
import { adviceOnKind, meantAmong } from './other-formats.ts'
import { locate, type Problem } from './problem.ts'
import { type Flaw, flawsOf } from './schema-flaws.ts'

export type ReadDocument = {
  /** The sound part: a broken step is left out, and a broken input has the type `any`. */
  document: AgentDocument
  /** The names of the steps that were left out. */
  broken: Set<string>
  /** Where each step stands in what was read. */
  places: Map<string, Path>
  problems: Problem[]
}

const headSchema = z.strictObject({ ...agentSettings, steps: z.array(z.unknown()).optional() })

/** Reads anything, and reports all that is wrong with its shape. Sound parts keep their identity. */
export function readDocument(raw: unknown, limits: Limits = DEFAULT_LIMITS): ReadDocument {
  const slug = isObject(raw) && typeof raw.slug === 'string' ? raw.slug : ''
  const problems: Problem[] = []
  const broken = new Set<string>()
  const places = new Map<string, Path>()
  const report = (code: Problem['code'], { path, ...said }: Flaw, step?: string, holder: unknown = raw) => {
    problems.push({
      code,
      severity: 'error',
      agent: slug,
      ...(step !== undefined && { step }),
      ...locate(path, holder),
      ...said,
    })
  }
  const refuse = (code: Problem['code'], message: string) => {
    report(code, { path: [], message })
    return { document: { format: 1 as const, slug }, broken, places, problems }
  }

  if (!isObject(raw)) return refuse('invalid-document', 'An agent is an object with a format and a slug')
  if (nestsDeeperThan(raw, limits.jsonDepth))
    return refuse('limit-exceeded', limitMessage("The document's nesting", 'jsonDepth', limits))
  if (countSteps(raw) > limits.stepsPerAgent)
    return refuse('limit-exceeded', limitMessage('The number of steps', 'stepsPerAgent', limits))

  let document = raw as unknown as AgentDocument
  for (const flaw of flawsOf(headSchema, raw)) {
    report('invalid-document', flaw)
    if (!flaw.unknownKey) document = without(document, flaw.path)
  }

  /** The holder with its sound steps alone. The steps of a group that is left out are left out with it. */
  function withSoundSteps<H>(holder: H, at: Path, isKept: boolean): H {
    const written = writtenSteps(holder)
    const steps = written.flatMap((step, i) => readStep(step, [...at, 'steps', i], isKept))
    return written.every((step, i) => step === steps[i]) ? holder : { ...holder, steps }
  }

  function readStep(step: unknown, at: Path, isHolderKept: boolean): unknown[] {
    const name = isObject(step) && typeof step.name === 'string' ? step.name : undefined
    const flaws = flawsOfStep(step)
    for (const flaw of flaws)
      if (name === undefined) report('invalid-document', { ...flaw, path: [...at, ...flaw.path] })
      else report('invalid-document', flaw, name, step)
    const isFirst = name !== undefined && !places.has(name)
    const isKept = isFirst && isHolderKept && flaws.every((flaw) => flaw.unknownKey)
    if (isFirst) places.set(name, at)
    else if (name !== undefined)
      report('duplicate-step', { path: ['name'], message: `Another step is already named ${name}` }, name)
    if (isFirst && !isKept) broken.add(name)
    const sound = holdsSteps(step) ? withSoundSteps(step, at, isKept) : step
    return isKept ? [sound] : []
  }

  const sound = withSoundSteps(document, [], true)
  // Steps that are a map, or that have an `id`, have been refused already. What names them is not at fault too.
  const misnamed = isObject(raw.steps) ? Object.keys(raw.steps) : writtenSteps(raw).map((step) => valueAt(step, ['id']))
  if (problems.length > 0)
    for (const name of misnamed) if (typeof name === 'string' && !places.has(name)) broken.add(name)
  return { document: sound, broken, places, problems }
}

function writtenSteps(holder: unknown): unknown[] {
  return isObject(holder) && Array.isArray(holder.steps) ? holder.steps : []
}

const holdsSteps = (step: unknown) =>
  isObject(step) && own<{ holdsSteps: boolean }>(KINDS, String(step.kind))?.holdsSteps === true

function countSteps(holder: unknown): number {
  return writtenSteps(holder).reduce<number>((count, step) => count + 1 + (holdsSteps(step) ? countSteps(step) : 0), 0)
}

function without(document: AgentDocument, [key = '', name]: Path): AgentDocument {
  if (key === 'slug' || key === 'format') return { ...document, format: 1, slug: String(document.slug ?? '') }
  if (key === 'inputs' && name !== undefined)
    return withValueAt(document, [key, name], { type: 'any', required: false })
  return key === 'outputs' && name !== undefined ? document : withValueAt(document, [key], undefined)
}

const stepFlaws = new WeakMap<object, Flaw[]>()

function flawsOfStep(step: unknown): Flaw[] {
  if (!isObject(step)) return [{ path: [], message: 'A step is an object with a name and a kind' }]
  let flaws = stepFlaws.get(step)
  if (!flaws) {
    if (KIND_NAMES.includes(step.kind as Kind)) {
      flaws = flawsOf(KINDS[step.kind as Kind].schema, step)
      if (flaws.length === 0) flaws = loopFlaws(step as Step)
    } else flaws = [unknownKind(step)]
    stepFlaws.set(step, flaws)
  }
  return flaws
}

function unknownKind({ kind, type }: JsonObject): Flaw {
  const given = kind ?? type
  const advice = typeof given === 'string' ? adviceOnKind(given) : undefined
  const meant = typeof given === 'string' && !advice ? meantAmong(given, KIND_NAMES) : undefined
  const hints = [
    `The kind must be one of ${KIND_NAMES.join(', ')}.`,
    kind === undefined && type !== undefined && 'Write kind in place of type.',
    advice ?? (meant && meant !== given && `Did you mean ${meant}?`),
  ]
  return { path: ['kind'], message: hints.filter(Boolean).join(' ') }
}

function loopFlaws(step: Step): Flaw[] {
  const { arms, label } = definitionOf(step)
  const flaw = (message: string) => [{ path: [step.repeat ? 'repeat' : 'forEach'], message }]
  if (step.forEach && step.repeat)
    return flaw('A step has at most one of forEach and repeat. To nest loops, put it in a group that loops')
  return arms && isLooping(step) ? flaw(`${label} steps cannot loop. Put it in a group that loops`) : []
}
