import { type AgentDocument, ENTRY, EXIT } from '../document/agent.ts'
import { FAILED_ARM } from '../document/step-settings.ts'
import { type Path, valueAt, withValueAt } from '../json.ts'
import { stringifyJson } from '../json-text.ts'
import { callsOf, type Step } from '../kinds/index.ts'
import { formatReferencePath, type ReferencePath } from '../references/parse.ts'
import { mapStepTexts, mapTexts, replaceReferences, type TextRewrite } from '../references/rewrite.ts'
import { type EdgeKey, nodeReadBy } from './edges.ts'
import { removeAfter, removeArms } from './gates.ts'
import { updateStep } from './steps.ts'

type Drops = (from: string, arm: string | undefined) => boolean

/** Other alternatives of a `??` stay. A fallback alone is no reference, and goes with the last of them. */
function withoutReferences(text: string, drops: Drops): string {
  const isDropped = (path: ReferencePath) =>
    drops(nodeReadBy(path) ?? '', path.root === 'error' ? FAILED_ARM : undefined)
  const next = replaceReferences(text, ({ paths, fallback, range: [start, end] }) => {
    if (!paths.some(isDropped)) return undefined
    const kept = paths.filter((path) => !isDropped(path)).map(formatReferencePath)
    if (kept.length === 0) return ''
    if (fallback) kept.push(stringifyJson(fallback.value))
    return text.slice(start, start + 2) + kept.join(' ?? ') + text.slice(end - 2, end)
  })
  return next === text || next.trim() ? next : ''
}

function detachStep(step: Step, drops: Drops): Step {
  const emptied: Path[] = []
  const rewritten = mapStepTexts(step, (text, path) => {
    const next = withoutReferences(text, drops)
    if (next !== text && next === '') emptied.push(path)
    return next
  })
  // An empty text would pass for a sub-agent's input. Left out, it is reported as missing, or takes its default.
  const unmapped = callsOf(step).some(({ via }) => via === 'step') ? emptied.filter(isInput) : []
  const cleared = unmapped.reduce((current, path) => withValueAt(current, path, undefined), rewritten)
  return removeAfter(removeArms(cleared, drops), (from) => drops(from, undefined))
}

const isInput = (path: Path) => path[0] === 'input' && path.length <= 2

export function mapOutputTexts(document: AgentDocument, rewrite: TextRewrite): AgentDocument {
  const before = valueAt(document, ['outputs'])
  const after = before && mapTexts(before, rewrite, ['outputs'])
  return after === before ? document : withValueAt(document, ['outputs'], after)
}

/** Removes the references, the arm of `when` or the `after` that the edge stands for. */
export function removeEdge(document: AgentDocument, edge: EdgeKey): AgentDocument {
  const drops: Drops = (from, arm) => from === edge.from && arm === edge.arm
  if (edge.to === EXIT) return mapOutputTexts(document, (text) => withoutReferences(text, drops))
  return updateStep(document, edge.to, (step) => detachStep(step, drops))
}

/** Takes steps out and leaves what names them, so that pasting them back makes the agent whole again. */
export function liftSteps(document: AgentDocument, names: readonly string[]): AgentDocument {
  const gone = new Set(names.filter((name) => name !== ENTRY && name !== EXIT))
  if (gone.size === 0) return document
  const layout = document.layout && Object.entries(document.layout).filter(([node]) => !gone.has(node))
  return {
    ...document,
    steps: document.steps?.filter(({ name }) => !gone.has(name)),
    ...(layout && { layout: Object.fromEntries(layout) }),
  }
}

/** Removes steps with their edges. Entry and Exit stay. */
export function removeSteps(document: AgentDocument, names: readonly string[]): AgentDocument {
  const lifted = liftSteps(document, names)
  if (lifted === document) return document
  const gone = new Set(names)
  const drops: Drops = (from) => from !== ENTRY && gone.has(from)
  const detached = { ...lifted, steps: lifted.steps?.map((step) => detachStep(step, drops)) }
  return mapOutputTexts(detached, (text) => withoutReferences(text, drops))
}
