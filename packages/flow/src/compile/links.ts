import { type AgentDocument, ENTRY, EXIT } from '../document/agent.ts'
import { FAILED_ARM } from '../document/step-settings.ts'
import type { Path } from '../json.ts'
import { type Reference, type ReferencePath, stepNamedBy } from '../references/parse.ts'
import { type LoopValue, loopOwner, loopValueReadBy } from './loop-owner.ts'
import type { ParsedSlot } from './parsed-step.ts'
import { planOf } from './plan.ts'

/**
 * One reason for an edge. `from` and `to` are step names, `ENTRY` or `EXIT`; `path` is within the step or the document.
 * With `loop`, `from` is a group, and the link reads what its loop gives within it, not its result.
 */
export type Link = { from: string; to: string; path: Path; loop?: LoopValue } & (
  | { via: 'reference'; reference: Reference; source: ReferencePath; arm?: string }
  | { via: 'when'; arm: string }
  | { via: 'after' }
)

/** Edges are never stored: they follow from references, `when` and `after`. Links to unknown steps are left out. */
export function linksOf(document: AgentDocument): Link[] {
  const plan = planOf(document)
  const links: Link[] = []
  const addReferences = (to: string, slots: Iterable<ParsedSlot>) => {
    const reader = plan.byName.get(to)
    for (const { slot, references } of slots) {
      for (const { reference, path } of references) {
        for (const source of reference.paths) {
          const from = source.root === 'input' ? ENTRY : stepNamedBy(source)
          const arm = source.root === 'error' && { arm: FAILED_ARM }
          if (from) links.push({ from, to, path, via: 'reference', reference, source, ...arm })
          const loop = slot.role === 'until' ? undefined : loopValueReadBy(source)
          const owner = loop && reader && loopOwner(reader, slot.role, loop)
          if (owner?.inside) links.push({ from: owner.step.name, to, path, via: 'reference', reference, source, loop })
        }
      }
    }
  }
  for (const { step, slots, gate } of plan.all) {
    const to = step.name
    addReferences(to, slots.values())
    for (const { step: from, arm } of gate?.arms ?? []) links.push({ from, to, path: ['when'], via: 'when', arm })
    for (const from of step.after ?? []) links.push({ from, to, path: ['after'], via: 'after' })
  }
  addReferences(EXIT, plan.outputs.values())
  return links.filter(({ from }) => from === ENTRY || plan.byName.has(from))
}
