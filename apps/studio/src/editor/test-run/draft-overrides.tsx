import { DraftsPicker } from '../../shared/replay/drafts-picker.tsx'
import { setDraftOverrides, useDraftOverrides } from '../draft/index.ts'

/** Which sub-agents' drafts the editor's checks and test runs use. */
export function DraftOverridesPicker({ agents }: { agents: readonly string[] }) {
  return <DraftsPicker agents={agents} chosen={useDraftOverrides()} onChange={setDraftOverrides} />
}
