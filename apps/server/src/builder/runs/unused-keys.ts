import { documentsInTree, pauseIfDue, type SpanNode, stubPlaceOf } from '@skein/engine'
import { allSteps, KINDS } from '@skein/flow'
import type { CallTree } from '../../agents/registry/call-tree.ts'
import { type CaseStubs, keyFinderOf } from '../../runs/records/effect-stubs.ts'
import type { OpenTrace } from '../../runs/records/read.ts'
import { lastNameIn, STUB_KEYS } from './keys.ts'
import { shortText } from './short-values.ts'

const LONGEST_LIST = 400

/** The keys, such as `effects.send`, that nothing in the run has taken its result from. */
async function unusedKeys(spans: readonly SpanNode[], supplied: CaseStubs): Promise<string[]> {
  const track = (part: 'effects' | 'approvals' | 'failures') => {
    const [left, find] = [new Set(Object.keys(supplied[part] ?? {})), keyFinderOf(supplied[part])]
    return { part, left, find }
  }
  const [effects, approvals, failures] = [track('effects'), track('approvals'), track('failures')]
  for (const span of spans) {
    // An event that is supplied as not coming leaves no note of that.
    if (!span.notes.supplied && span.notes.event === undefined) continue
    const place = stubPlaceOf(span)
    const failure = span.error ? failures.find(place) : undefined
    if (span.decision) approvals.left.delete(approvals.find(place) ?? '')
    if (failure !== undefined) failures.left.delete(failure)
    else if (!(span.kind && KINDS[span.kind].asksApproval)) effects.left.delete(effects.find(place) ?? '')
    await pauseIfDue()
  }
  return [effects, approvals, failures].flatMap(({ part, left }) => [...left].map((key) => `${part}.${key}`))
}

/** A key for a step that did not run is no mistake, and the step's own line says why it did not. */
export async function unusedInBrief({ root, journal }: OpenTrace, tree: CallTree, supplied: CaseStubs) {
  const { spans } = journal.trace
  const notRun = new Set(documentsInTree(tree).flatMap((document) => allSteps(document).map(({ name }) => name)))
  for (const { name, status } of spans) if (status !== 'skipped') notRun.delete(name)
  const keys = (await unusedKeys(spans, supplied)).filter((key) => !notRun.has(lastNameIn(key)))
  const yet = root.endedAt === null ? ' so far' : ''
  return (
    keys.length > 0 && {
      unusedKeys: `Nothing that ran${yet} took ${shortText(keys.join(', '), LONGEST_LIST)}. ${STUB_KEYS}. effects are for calls and events, approvals for approval steps and tools with approval, and pins for any other step.`,
    }
  )
}
