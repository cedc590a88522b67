import { setStandIns, useStandIns } from '../editor/index.ts'
import { DraftsPicker } from '../replay/drafts-picker.tsx'

/** Which sub-agents' drafts the editor's checks and test runs use. */
export function StandInsPicker({ agents }: { agents: readonly string[] }) {
  return <DraftsPicker agents={agents} chosen={useStandIns()} onChange={setStandIns} />
}
