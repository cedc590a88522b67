// The members and rounds of a loop, and what each of them reads as `item`, `index` and `loop.previous`.
import { firstWordsOf, memberIndexOf, type SpanNode, type ValueReader } from '@skein/engine'
import { isObject, type Json, type LoopValues, own, valueAt } from '@skein/flow'

const LABEL_LENGTH = 100
/** The fields by which people tell one item from another, the most telling first. */
const NAMING_FIELDS = ['title', 'name', 'subject', 'url', 'id']

/** The tasks that a model delegates are items too, but of a tool call. */
export const isLoopMember = ({ type, parent }: SpanNode) => type === 'item' && parent?.type === 'step'

export function memberAt({ children }: SpanNode, index: number): SpanNode | undefined {
  const isIt = (span: SpanNode | undefined) => span?.type === 'item' && span.name === `[${index}]`
  return isIt(children[index]) ? children[index] : children.find(isIt)
}

export async function loopValuesOf(values: ValueReader, member: SpanNode): Promise<LoopValues> {
  const { parent: loop } = member
  if (!loop) return {}
  const index = memberIndexOf(member)
  // Only a forEach knows its total.
  if (loop.notes.total === undefined)
    return { index, loop: { previous: await values.read(memberAt(loop, index - 1)?.output ?? null) } }
  return { index, item: valueAt(await values.read(loop.input), ['forEach', 'in', index]) }
}

function labelOf(item: Json): string {
  const naming = isObject(item) ? NAMING_FIELDS.map((field) => own(item, field)).find(Boolean) : undefined
  return firstWordsOf(naming ?? item, LABEL_LENGTH)
}

/** A few words of each member's item. They are empty for a round, which has none. */
export async function itemLabelsOf(values: ValueReader, members: SpanNode[]): Promise<string[]> {
  const lists = new Map<SpanNode, Json | undefined>()
  const labels = []
  for (const member of members) {
    const { parent: loop } = member
    if (loop && isLoopMember(member) && !lists.has(loop))
      lists.set(loop, valueAt(await values.read(loop.input), ['forEach', 'in']))
    labels.push(labelOf(valueAt(loop && lists.get(loop), [memberIndexOf(member)]) ?? null))
  }
  return labels
}
