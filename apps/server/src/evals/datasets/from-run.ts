import { pathOf, type SpanNode, spansBelow } from '@skein/engine'
import { isObject, type JsonObject, MEMORY_TOOLS } from '@skein/flow'
import type { Org } from '../../base/app.ts'
import { invalidInput } from '../../base/errors.ts'
import { openTrace } from '../../runs/read.ts'
import { callTreeOf, versionOf } from '../../runs/request.ts'
import { keyOfPath } from '../stand.ts'
import type { Case } from './case.ts'
import { datasetNames, toStored } from './names.ts'

/** Its result does not depend on what was stored. Supplying it would only keep the case from reading what it wrote. */
const isPlainWrite = ({ kind, type, name, notes }: SpanNode) =>
  (kind === 'state' && notes.effect?.startsWith('set ')) || (type === 'tool' && name === MEMORY_TOOLS.save)

/**
 * The case that a run, nested or not, would make: its input, its output as expected, and the results of the effects
 * and approvals below it. Context is left out, since it may hold an end user's token. Its fields are those of the
 * revision that ran, in the draft's names. The agent may no longer have them.
 */
export async function caseOfRun(org: Org, runId: string): Promise<{ slug: string; case: Case }> {
  const { root, top } = await openTrace(org, runId)
  if (top?.type !== 'run' || top.revision === undefined) {
    throw invalidInput([{ field: 'runId', message: 'Only a run of an agent can become a case' }])
  }
  const depth = pathOf(top).length
  const keyOf = (span: SpanNode) =>
    keyOfPath([...pathOf(span).slice(depth), ...(span.type === 'tool' ? [span.name] : [])])
  const effects: JsonObject = {}
  const approvals: JsonObject = {}
  for (const span of spansBelow(top)) {
    const { decision, notes } = span
    if (decision) {
      const { approved, comment, data } = decision
      approvals[keyOf(span)] = { approved, ...(comment !== null && { comment }), ...(data !== undefined && { data }) }
    }
    const wasEffect = notes.effect !== undefined || (notes.supplied && span.kind !== 'approval')
    if (wasEffect && span.status === 'succeeded' && !isPlainWrite(span)) effects[keyOf(span)] = span.output
  }
  const ran: Case = {
    input: isObject(top.input) ? top.input : {},
    expected: top.status === 'succeeded' && isObject(top.output) ? top.output : {},
    ...(Object.keys(effects).length > 0 && { effects }),
    ...(Object.keys(approvals).length > 0 && { approvals }),
  }
  const version = versionOf(await callTreeOf(org, root.id), top)
  const { shown } = await datasetNames(org, top.name)
  return { slug: top.name, case: shown.ofCase(version ? toStored(version.document).ofCase(ran) : ran) }
}
