import type { AgentDocument } from '../document/agent.ts'
import { allSteps } from '../document/nested-steps.ts'
import { findStep } from '../edit/steps.ts'
import { valueAt } from '../json.ts'
import { renameArm } from '../refactor/rename.ts'
import { membersOfList, type Versions } from './merge-values.ts'

type Arms = ReturnType<typeof membersOfList>

const armsIn = (document: AgentDocument, step: string, old?: Arms) =>
  membersOfList(valueAt(findStep(document, step), ['arms']), 'arms', old)

/** An arm that one side has renamed gets that name in all versions, so that what the other side wired to it follows. */
export function withArmRenamesShared(documents: Versions<AgentDocument>): Versions<AgentDocument> {
  let shared = documents
  for (const { name: step } of allSteps(documents.base)) {
    const old = armsIn(documents.base, step)
    if (!old) continue
    const [mine, theirs] = [documents.mine, documents.theirs].map((side) => armsIn(side, step, old))
    for (const from of old.keys()) {
      const [ours, others] = [mine, theirs].map((arms) => valueAt(arms?.get(from), ['name']))
      if ((ours === from) === (others === from)) continue
      const [to, behind] = ours === from ? [others, 'mine' as const] : [ours, 'theirs' as const]
      if (typeof to !== 'string') continue
      const [inBase, inOther] = [shared.base, shared[behind]].map((one) => renameArm(one, step, from, to))
      // The other side may have given the name to an arm of its own.
      if (!inBase?.ok || !inOther?.ok) continue
      shared = { ...shared, base: inBase.document, [behind]: inOther.document }
    }
  }
  return shared
}
