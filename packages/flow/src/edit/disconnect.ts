import type { Problem } from '../compile/problem.ts'
import { type AgentDocument, EXIT } from '../document/agent.ts'
import { allSteps, mapSteps } from '../document/nested-steps.ts'
import { FAILED_ARM } from '../document/step-settings.ts'
import { isEqual, type Path, valueAt, withValueAt } from '../json.ts'
import { armsOf, callsOf, type Step } from '../kinds/index.ts'
import {
  type FilterParts,
  formatWithoutMarks,
  type Reference,
  type ReferenceParts,
  type ReferencePath,
} from '../references/parse.ts'
import { mapStepTexts, mapTexts, type TextRewrite } from '../references/rewrite.ts'
import { replaceWithinMarks } from './alternatives.ts'
import { type EdgeKey, edgeId, edgesOf, isAmong, nodeReadBy } from './edges.ts'
import { removeAfter, removeArms } from './gates.ts'
import { outermostOf } from './scopes.ts'
import { findStep, updateStep, withoutLayout } from './steps.ts'

/** `at` is where the reference stands, within its step or the document. */
type ShouldDrop = (read: ReferencePath, at: Path, reference: Reference) => boolean

/**
 * Other alternatives of a `??` stay, and so do the filters. A fallback alone is no reference, and goes with the last of
 * them. A filter goes with its argument.
 */
function remainderOf(reference: Reference, at: Path, drops: ShouldDrop): ReferenceParts | undefined {
  const paths = reference.paths.filter((path) => !drops(path, at, reference))
  const filters = reference.filters?.flatMap(({ name, args }) => {
    const kept = args.flatMap<FilterParts['args'][number]>((one) =>
      'paths' in one ? (remainderOf(one, at, drops) ?? []) : one,
    )
    return kept.length === args.length ? [{ name, args: kept }] : []
  })
  return paths.length > 0 ? { paths, fallback: reference.fallback, filters } : undefined
}

function withoutReferences(text: string, at: Path, drops: ShouldDrop): string {
  const next = replaceWithinMarks(text, (reference) => {
    const rest = remainderOf(reference, at, drops)
    if (!rest) return ''
    const written = formatWithoutMarks(rest)
    return written === formatWithoutMarks(reference) ? undefined : written
  })
  return next === text || next.trim() ? next : ''
}

function stepWithoutReferences(step: Step, drops: ShouldDrop): Step {
  const emptied: Path[] = []
  const rewritten = mapStepTexts(step, (text, path) => {
    const next = withoutReferences(text, path, drops)
    if (next !== text && next === '') emptied.push(path)
    return next
  })
  // An empty text would pass for a sub-agent's input. Left out, it is reported as missing, or takes its default.
  const isCall = callsOf(step).some(({ via }) => via === 'step')
  const unset = emptied.filter((path) => (isCall && isInput(path)) || isAttachment(path))
  return unset.reduceRight((current, path) => withValueAt(current, path, undefined), rewritten)
}

const isInput = (path: Path) => path[0] === 'input' && path.length <= 2
const isAttachment = (path: Path) => path[0] === 'attachments'

export function mapOutputTexts(document: AgentDocument, rewrite: TextRewrite): AgentDocument {
  const before = valueAt(document, ['outputs'])
  const after = before && mapTexts(before, rewrite, ['outputs'])
  return after === before ? document : withValueAt(document, ['outputs'], after)
}

function removeReferences(document: AgentDocument, node: string, drops: ShouldDrop): AgentDocument {
  if (node === EXIT) return mapOutputTexts(document, (text, at) => withoutReferences(text, at, drops))
  return updateStep(document, node, (step) => stepWithoutReferences(step, drops))
}

/** Removes the references, the arm of `when` or the `after` that the edge stands for. */
export function removeEdge(document: AgentDocument, edge: EdgeKey): AgentDocument {
  if (edge.loop) {
    const links = edgesOf(document).find(({ id }) => id === edgeId(edge))?.links ?? []
    return removeReferences(document, edge.to, (read, at) => isAmong(links, read, at))
  }
  const isEdge = (from: string | undefined, arm?: string) => from === edge.from && arm === edge.arm
  const unread = removeReferences(document, edge.to, (read) =>
    isEdge(nodeReadBy(read), read.root === 'error' ? FAILED_ARM : undefined),
  )
  return updateStep(unread, edge.to, (step) => removeAfter(removeArms(step, isEdge), (from) => isEdge(from)))
}

/**
 * Takes steps out, a group with all that it holds. What names them stays, and the compiler reports it: removing that too
 * would change what the other steps mean without a word. Pasting the steps back makes the agent whole again.
 */
export function removeSteps(document: AgentDocument, names: readonly string[]): AgentDocument {
  const steps = outermostOf(document, names).map(({ step }) => step)
  const gone = new Set(allSteps({ steps }).map(({ name }) => name))
  if (gone.size === 0) return document
  return withoutLayout(
    mapSteps(document, (step) => (gone.has(step.name) ? [] : step)),
    gone,
  )
}

/** Which use of something that does not exist the problem is about, if it is about one. */
export function brokenUseOf({ code, path, range }: Problem): 'reference' | 'when' | 'after' | undefined {
  if (code !== 'unknown-step' && code !== 'unknown-arm' && code !== 'unknown-field') return undefined
  if (range) return 'reference'
  return path?.[0] === 'when' || path?.[0] === 'after' ? path[0] : undefined
}

/** Removes the reference that the problem marks, or all that its `when` or `after` names in vain. */
export function removeBrokenUse(document: AgentDocument, problem: Problem): AgentDocument {
  const { step: node = EXIT, path, range } = problem
  const use = brokenUseOf(problem)
  if (use === 'reference') {
    const isMarked = (part: Pick<Reference, 'range'>) => isEqual(part.range, range)
    const hasMarkedField = ({ filters = [] }: Reference) =>
      filters.some(({ args }) => args.some((one) => 'value' in one && isMarked(one)))
    return removeReferences(
      document,
      node,
      (read, at, reference) => isEqual(at, path) && (isMarked(read) || hasMarkedField(reference)),
    )
  }
  const lacksArm = (from: string, arm: string, source = findStep(document, from)) =>
    !source || !armsOf(source).includes(arm)
  return updateStep(document, node, (step) => {
    if (use === 'when') return removeArms(step, lacksArm)
    return use === 'after' ? removeAfter(step, (from) => !findStep(document, from)) : step
  })
}
