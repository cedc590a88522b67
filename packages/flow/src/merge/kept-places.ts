import { ENTRY, EXIT } from '../document/agent.ts'
import { groupOf } from '../edit/scopes.ts'
import { withValueAt } from '../json.ts'
import { namesById } from './identity.ts'
import { canDraw, type Snapshot } from './snapshot.ts'

/**
 * `target` with the layout of `source`. Each step that stays in its group keeps its place, under whatever name. The
 * others get none, and the canvas finds them a free one: only it knows how large a node is.
 */
export function withLayoutOf(source: Snapshot, target: Snapshot): Snapshot {
  if (!canDraw(source) || !canDraw(target)) return target
  const { layout } = source.document
  const names = namesById(target.ids.steps)
  const groupId = ({ document, ids }: Snapshot, step: string) => ids.steps.get(groupOf(document, step) ?? '')
  const kept = Object.entries(layout ?? {}).flatMap(([node, place]) => {
    if (node === ENTRY || node === EXIT) return [[node, place]]
    const name = names.get(source.ids.steps.get(node) ?? 0)
    return name !== undefined && groupId(source, node) === groupId(target, name) ? [[name, place]] : []
  })
  const document = withValueAt(target.document, ['layout'], layout && Object.fromEntries(kept))
  return { ...target, draft: document, document }
}
