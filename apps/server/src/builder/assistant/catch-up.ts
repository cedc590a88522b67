import { isEqual } from '@skein/flow'
import { isDrawable } from '@skein/flow/edit'
import { identify, merge } from '@skein/flow/merge'
import type { Proposal, WrittenDraft } from '@skein/store/assistant'

function mergedCleanly({ before, copy }: Proposal, saved: WrittenDraft): WrittenDraft | undefined {
  if (isEqual(before, copy)) return saved
  if (!isDrawable(before.draft) || !isDrawable(copy.draft) || !isDrawable(saved.draft)) return undefined
  const base = identify(before.draft)
  const { document, conflicts } = merge({ base, mine: identify(copy.draft, base), theirs: identify(saved.draft, base) })
  return conflicts.length === 0
    ? { draft: document as WrittenDraft['draft'], yaml: saved.yaml ?? copy.yaml }
    : undefined
}

/** Brings in what was saved since the proposal began. With a conflict it stays as it is, for the person to decide on accepting. */
export function caughtUp(proposal: Proposal, saved: WrittenDraft): Proposal {
  const copy = isEqual(proposal.before, saved) ? undefined : mergedCleanly(proposal, saved)
  return copy ? { ...proposal, before: saved, copy, copyVersion: proposal.copyVersion + 1 } : proposal
}
