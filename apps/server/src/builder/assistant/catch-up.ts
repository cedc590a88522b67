import { isEqual, type JsonObject, newAgent } from '@skein/flow'
import { identify, mergeDrafts, snapshotOf, textOf } from '@skein/flow/merge'
import type { Proposal, WrittenDraft } from '@skein/store/assistant'

/** Brings in what was saved since the proposal began. With a conflict it stays as it is, for the person to decide on accepting. */
export function caughtUp(proposal: Proposal, saved: WrittenDraft): Proposal {
  const { agent, before, copy, copyVersion } = proposal
  if (isEqual(before, saved)) return proposal
  const base = snapshotOf(before.draft, identify(newAgent(agent)), before.yaml)
  const [mine, theirs] = [snapshotOf(copy.draft, base, copy.yaml), snapshotOf(saved.draft, base, saved.yaml)]
  const { merged, conflicts } = mergeDrafts({ base, mine, theirs })
  if (conflicts.length > 0) return proposal
  const yaml = merged.written ? { text: textOf(merged) } : null
  return { ...proposal, before: saved, copy: { draft: merged.draft as JsonObject, yaml }, copyVersion: copyVersion + 1 }
}
