import type { AgentDocument } from '../document/agent.ts'
import { attempt } from '../refactor/result.ts'

export { refuse } from '../refactor/result.ts'

/** The edited document with what else the edit tells, or a refusal that says what to change. */
export type EditResult<More = unknown> =
  | ({ document: AgentDocument; refusal?: undefined } & More)
  | ({ refusal: string; document?: undefined } & { [Key in keyof More]?: undefined })

/** Runs an edit that may `refuse` at any depth. */
export function attemptEdit<More>(edit: () => { document: AgentDocument } & More): EditResult<More> {
  const result = attempt(() => ({ edited: edit() }))
  return result.ok ? result.edited : { refusal: result.reason }
}
