import { linksOf } from '../compile/links.ts'
import { type AgentDocument, ENTRY } from '../document/agent.ts'
import { freeName } from '../document/names.ts'
import { allSteps, innerSteps, withInnerSteps } from '../document/nested-steps.ts'
import { documentToYaml, parseDocumentText } from '../document/yaml.ts'
import { isObject, nestsDeeperThan, own } from '../json.ts'
import type { Step } from '../kinds/index.ts'
import { DEFAULT_LIMITS, limitMessage } from '../limits.ts'
import { renameStepsIn } from '../references/rewrite.ts'
import { isDrawable } from './drawable.ts'
import { fieldReadBy } from './edges.ts'
import { outermostOf } from './scopes.ts'
import { appendSteps, cornerOf, moveNodes, type Point, stepNames, stepNamesInUse } from './steps.ts'

/** Steps on their way to another place, with their positions and the inputs that they read. */
export type Clip = Pick<AgentDocument, 'inputs' | 'layout'> & Required<Pick<AgentDocument, 'steps'>>

export function copySteps(document: AgentDocument, names: readonly string[]): Clip {
  const steps = outermostOf(document, names).map(({ step }) => step)
  const read = new Set(
    linksOf({ ...document, steps, outputs: {} }).flatMap((link) =>
      link.via === 'reference' && link.from === ENTRY ? [fieldReadBy(link.source)] : [],
    ),
  )
  const inputs = Object.entries(document.inputs ?? {}).filter(([name]) => read.has(name))
  const layout = allSteps({ steps }).flatMap(({ name }) => {
    const at = own(document.layout, name)
    return at ? [[name, at] as const] : []
  })
  return {
    ...(inputs.length > 0 && { inputs: Object.fromEntries(inputs) }),
    steps,
    ...(layout.length > 0 && { layout: Object.fromEntries(layout) }),
  }
}

/** A clip travels as YAML, so it can go to another tab, a file or a message, and come back from any of them. */
export const clipToText = (clip: Clip) => documentToYaml(clip)

/** Reads a clip, a whole agent, a list of steps or one step. Throws an error that says what is wrong. */
export function readClip(text: string): Clip {
  if (text.length > DEFAULT_LIMITS.requestBytes)
    throw new Error(limitMessage('The text', 'requestBytes', DEFAULT_LIMITS))
  const value = parseDocumentText(text)
  if (nestsDeeperThan(value, DEFAULT_LIMITS.jsonDepth))
    throw new Error(limitMessage('The text', 'jsonDepth', DEFAULT_LIMITS))
  const { steps, inputs, layout } =
    isObject(value) && 'steps' in value ? value : { steps: [value].flat(), inputs: undefined, layout: undefined }
  const draft = { format: 1, slug: 'clip', steps, inputs, layout }
  const clip: unknown = draft
  if (!isDrawable(clip) || !clip.steps?.length) {
    throw new Error('Expected steps, each with a name of its own, a kind and the settings of that kind')
  }
  return { steps: clip.steps, inputs: clip.inputs, layout: clip.layout }
}

const UNPLACED_GAP = 140

/**
 * The steps get free names, and their references to each other follow. `at` is their top left corner.
 * `names` leaves out the steps within a pasted group.
 */
export function pasteSteps(
  document: AgentDocument,
  clip: Clip,
  at: Point,
  group?: string,
): { document: AgentDocument; names: string[] } {
  const existing = new Set(stepNames(document))
  const taken = new Set([...stepNamesInUse(document), ...stepNamesInUse({ ...document, steps: clip.steps })])
  const names = new Map<string, string>()
  for (const { name } of allSteps(clip)) {
    const free = existing.has(name) ? freeName(name, taken) : name
    taken.add(free)
    names.set(name, free)
  }
  const missing = Object.entries(clip.inputs ?? {}).filter(([name]) => !own(document.inputs, name))
  const steps = clip.steps.map((step) => renameStepsIn(step, names))
  const pasted = {
    ...appendSteps(document, steps, group),
    ...(missing.length > 0 && { inputs: { ...document.inputs, ...Object.fromEntries(missing) } }),
  }
  const positions = [...placesIn(clip)].map(([was, { x, y }]) => [names.get(was), { x: at.x + x, y: at.y + y }])
  return { document: moveNodes(pasted, Object.fromEntries(positions)), names: steps.map(({ name }) => name) }
}

/** Where each step stands, seen from the top left corner of them all. A frame follows its steps, and so sets no corner. */
function placesIn(clip: Clip): Map<string, Point> {
  const isFrame = (step: Step) => innerSteps(step).length > 0
  const nodes = allSteps(clip).filter((step) => !isFrame(step))
  const placed = new Map(nodes.map(({ name }, i) => [name, own(clip.layout, name) ?? { x: 0, y: i * UNPLACED_GAP }]))
  const corner = cornerOf([...placed.values()])
  for (const frame of allSteps(clip).filter(isFrame)) {
    const within = withInnerSteps(frame).flatMap(({ name }) => placed.get(name) ?? [])
    placed.set(frame.name, own(clip.layout, frame.name) ?? cornerOf(within))
  }
  return new Map([...placed].map(([name, { x, y }]) => [name, { x: x - corner.x, y: y - corner.y }]))
}
