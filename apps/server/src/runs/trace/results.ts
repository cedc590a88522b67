import { hasMembers, type MaybeRef, mapInSlices, runValuesOf, type SpanNode } from '@skein/engine'
import type { LoopValues } from '@skein/flow'
import { groupsAround, planOf } from '@skein/flow'
import { valuesOf } from '@skein/store/values'
import type { Org } from '../context.ts'
import type { OpenTrace } from '../records/read.ts'
import { requestOf } from '../records/request.ts'
import { isLoopMember, loopValuesOf } from './members.ts'
import { previewOf } from './preview.ts'
import { rowOf } from './rows.ts'

const RESULT_BYTES = 8000
const WHOLE_BYTES = 2_000_000
const MOST_WHOLE = 16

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
 * what a reference would have been. Filters need whole values, so those of the spans in `whole` may be far larger.
 */
export async function resultsOf(
  org: Org,
  { root, journal, top }: OpenTrace,
  shownMembers: SpanNode[],
  whole: number[],
) {
  const values = valuesOf(org.db)
  const cut = new Set<number>()
  async function shortened(value: MaybeRef, span: number) {
    const budget = whole.slice(0, MOST_WHOLE).includes(span) ? WHOLE_BYTES : RESULT_BYTES
    const preview = previewOf(await values.read(value), budget)
    if (preview.cut) cut.add(span)
    // A copy, since a part of a text keeps the whole in memory.
    return structuredClone(preview.value)
  }
  const members = new Map(shownMembers.filter(isLoopMember).map((member) => [member.parent, member]))
  const spans = stepsWithin(top, members)
  const cutShort = spans.some(({ notes }) => notes.partial) ? await groupsCutShort(org, root.id) : []

  const steps = await mapInSlices(spans, async (step) => {
    const { status, error } = rowOf(journal, step)
    const output =
      status === 'succeeded' && !cutShort.includes(step.name) ? await shortened(step.output, step.id) : undefined
    const reply = {
      status: step.notes.replyStatus ?? null,
      body: await shortened(step.notes.replyBody ?? null, step.id),
    }
    return [step.name, { span: step.id, status, error, reply, output }] as const
  })
  const loops = await mapInSlices([...members.values()], async (member) => {
    const { index, item, loop } = await loopValuesOf(values, member)
    const read: LoopValues & { span: number } = { span: member.id, index }
    if (item !== undefined) read.item = await shortened(item, member.id)
    if (loop) read.loop = { previous: await shortened(loop.previous ?? null, member.id) }
    return [member.parent?.name ?? '', read] as const
  })
  return {
    input: await shortened(top?.input ?? {}, top?.id ?? 0),
    steps: Object.fromEntries(steps),
    members: Object.fromEntries(loops),
    about: runValuesOf(root),
    shortened: [...cut].sort((a, b) => a - b),
  }
}
