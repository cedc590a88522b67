// A step's turns are stored under its original name, so it goes on with them after a rename.

import { allSteps, keptBy, originalName, presentName } from '@skein/flow'
import { deleteHistoryOf, lastTurns, listSessions, type SessionKey } from '@skein/store/history'
import type { Org } from '../../agents/context.ts'
import type { DependentSource } from '../../agents/dependents/dependent-source.ts'
import { deployedDocument, draftDocument, usedAs } from '../../agents/dependents/names.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import type { NameUse } from '../../platform/dependency.ts'

const TURNS_SHOWN = 200

export const conversationDependents: DependentSource = {
  namesUsed: namesUsedByConversations,
  deleteAgent: async ({ db }, slug) => ({ deletedWith: { conversations: await deleteHistoryOf(db, slug) } }),
}

async function namesUsedByConversations(org: Org, agent: string): Promise<NameUse[]> {
  const deployed = await deployedDocument(org, agent)
  if (!deployed || (await listSessions(org.db, { agent, test: false }, 1)).items.length === 0) return []
  const steps = allSteps(deployed)
    .filter((step) => keptBy(step).includes('history'))
    .map(({ name }) => originalName(deployed, 'steps', name))
  return [{ dependent: { kind: 'conversations', name: agent, agent }, names: usedAs('steps', steps) }]
}

/** Each under the name that its step has now: in the draft for a test session, and else as deployed. */
export async function turnsShown(org: Org, session: SessionKey & { agent: string }) {
  const { agent, test } = session
  if (!(await registryOf(org)).agents.has(agent)) return []
  const document = (!test && (await deployedDocument(org, agent))) || (await draftDocument(org, agent))
  const turns = await lastTurns(org.db, session, TURNS_SHOWN)
  return turns.map((turn) => ({ ...turn, step: presentName(document, 'steps', turn.step) }))
}
