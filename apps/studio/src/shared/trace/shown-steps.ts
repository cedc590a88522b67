// A graph shows one span for each step. Of the steps within a looping group, that is the span in one of its members.
import { KINDS } from '@skein/flow'
import { childrenOf, type SpanTree } from './tree.ts'
import type { SpanRow } from './types.ts'

/** The member that was picked in each loop, by their spans. */
export type PickedMembers = ReadonlyMap<number, number>

export type TraceView = { tree: SpanTree; pickedMembers: PickedMembers }

export type ShownStep = { row: SpanRow; member: SpanRow | undefined }

export const holdsSteps = ({ kind }: SpanRow) => kind !== null && KINDS[kind].holdsSteps

/** The picked member, else the first that failed, else the first, or the latest while the loop goes on. */
function shownMemberOf({ tree, pickedMembers }: TraceView, loop: SpanRow): SpanRow | undefined {
  const members = tree.children.get(loop.id) ?? []
  // Failed members are sorted first.
  const id = pickedMembers.get(loop.id) ?? members.at(loop.endedAt === null ? -1 : 0)
  return tree.rows.get(id ?? -1)
}

/** The steps of a run or a group at every depth, each by its last try. */
export function shownSteps(view: TraceView, scope: number): ShownStep[] {
  const rows = new Map(childrenOf(view.tree, scope).map((row) => [row.name, row]))
  return [...rows.values()].flatMap((row) => {
    if (!holdsSteps(row)) return { row, member: undefined }
    const member = row.progress ? shownMemberOf(view, row) : undefined
    const inside = row.progress ? member : row
    return [{ row, member }, ...(inside ? shownSteps(view, inside.id) : [])]
  })
}

/** The groups and members whose children `shownSteps` needs, and lacks. */
export function lackingChildren(view: TraceView & { cursors: ReadonlyMap<number, number> }, run: number): SpanRow[] {
  const known = ({ id }: SpanRow) => view.tree.children.get(id)?.length ?? 0
  // The first page of a loop has the member that stands for it once it has ended.
  const needsPage = (loop: SpanRow) => !view.cursors.has(loop.id) && (loop.endedAt !== null || known(loop) === 0)
  return shownSteps(view, run)
    .flatMap(({ row, member }) => (holdsSteps(row) ? [row, ...(member ? [member] : [])] : []))
    .filter((row) => known(row) < row.childCount && (!row.progress || needsPage(row)))
}
