import { hasMembers, type MaybeRef, mapInSlices, type SpanNode } from '@skein/engine'
import { groupsAround, planOf } from '@skein/flow'
import { valuesOf } from '@skein/store/values'
import type { Org } from '../context.ts'
import type { OpenTrace } from '../records/read.ts'
import { requestOf } from '../records/request.ts'
import { isLoopMember, type LoopValues, loopValuesOf } from './members.ts'
import { previewOf } from './preview.ts'
import { rowOf } from './rows.ts'

const RESULT_BYTES = 8000

/** The steps of a run or a group at every depth, each by its last try. Within a loop, those of the given member. */
function stepsWithin(scope: SpanNode | undefined, members: ReadonlyMap<SpanNode | undefined, SpanNode>): SpanNode[] {
  const steps = new Map(scope?.children.filter(({ type }) => type === 'step').map((step) => [step.name, step]))
  return [...steps.values()].flatMap((step) => [
    step,
    ...stepsWithin(hasMembers(step) ? members.get(step) : step, members),
  ])
}

/** The groups that a test of one step ended within. They hold that step's result in place of their own. */
async function groupsCutShort(org: Org, rootId: string): Promise<string[]> {
  const { agent, only } = await requestOf(org, rootId)
  const tested = planOf(agent.document).byName.get(only ?? '')
  return tested ? groupsAround(tested).map(({ step }) => step.name) : []
}

/**
 * A run's input, the results of its own steps, and what the given members of its loops read, all shortened, for showing
 * what a reference would have been.
 */
export async function resultsOf(org: Org, { root, journal, top }: OpenTrace, shownMembers: SpanNode[]) {
  const values = valuesOf(org.db)
  // A copy, since a part of a text keeps the whole in memory.
  const shortened = async (value: MaybeRef) => structuredClone(previewOf(await values.read(value), RESULT_BYTES).value)
  const members = new Map(shownMembers.filter(isLoopMember).map((member) => [member.parent, member]))
  const spans = stepsWithin(top, members)
  const cutShort = spans.some(({ notes }) => notes.partial) ? await groupsCutShort(org, root.id) : []

  const steps = await mapInSlices(spans, async (step) => {
    const { status, error } = rowOf(journal, step)
    const output = status === 'succeeded' && !cutShort.includes(step.name) ? await shortened(step.output) : undefined
    const reply = { status: step.notes.replyStatus ?? null, body: await shortened(step.notes.replyBody ?? null) }
    return [step.name, { span: step.id, status, error, reply, output }] as const
  })
  const loops = await mapInSlices([...members.values()], async (member) => {
    const { index, item, loop } = await loopValuesOf(values, member)
    const read: LoopValues = { index }
    if (item !== undefined) read.item = await shortened(item)
    if (loop) read.loop = { previous: await shortened(loop.previous ?? null) }
    return [member.parent?.name ?? '', read] as const
  })
  return {
    input: await shortened(top?.input ?? {}),
    steps: Object.fromEntries(steps),
    members: Object.fromEntries(loops),
  }
}
