import type { AgentDocument } from '../document/agent.ts'
import type { JsonObject } from '../json.ts'
import { groupsAround, planOf } from './plan.ts'

/** The pinned results that apply while these steps must run: none of theirs, of a group around one, or of a step that is gone. */
export function applicablePins(
  document: AgentDocument,
  pins: JsonObject,
  mustRun: readonly (string | undefined)[],
): JsonObject {
  const { all, byName } = planOf(document)
  const targets = all.filter(({ step }) => mustRun.includes(step.name))
  const running = targets.flatMap((planned) => [planned, ...groupsAround(planned)]).map(({ step }) => step.name)
  return Object.fromEntries(Object.entries(pins).filter(([name]) => byName.has(name) && !running.includes(name)))
}
