import { isObject } from '@skein/flow'
import { findApproval } from '@skein/store/approvals'
import { findRun } from '@skein/store/runs'
import { ApiError, notFound } from '../../platform/errors.ts'
import { plainText } from '../../platform/wire.ts'
import type { Scope } from '../context.ts'
import { type Actor, reaches, requireAgents } from '../rights/permissions.ts'
import type { Route } from './route.ts'

type Params = { agent?: string; id?: string }

/** The one check of a key's list of agents that every route passes. A route that it cannot place is refused. */
export async function keepToAgents(scope: Scope, route: Route, { agent, id = '' }: Params): Promise<void> {
  if (!scope.actor.agents) return
  if (agent !== undefined) return requireAgents(scope.actor, [agent])
  if (route.path.startsWith('/runs/{id}')) return requireRun(scope, id)
  if (route.path.startsWith('/approvals/{id}')) {
    const approval = plainText.safeParse(id).success && (await findApproval(scope.db, id))
    if (!approval || !(await reachesRun(scope, approval.runId))) throw notFound(`There is no approval ${id}`)
  } else if (!route.agents) {
    throw new ApiError(403, 'forbidden', 'This API key is limited to some agents, and this route concerns all of them')
  }
}

/** Wherever a body has `drafts`, it names sub-agents whose unreleased work is to run. */
export function keepBodyToAgents(actor: Actor, body: unknown): void {
  if (actor.agents && isObject(body) && Array.isArray(body.drafts)) requireAgents(actor, body.drafts.map(String))
}

/** Another agent's run reads as one that does not exist. */
export async function requireRun(scope: Scope, id: string): Promise<void> {
  if (scope.actor.agents && !(await reachesRun(scope, id))) throw notFound(`There is no run ${id}`)
}

/** A nested run belongs to the agent of its root, whose input it may hold. */
async function reachesRun(scope: Scope, id: string): Promise<boolean> {
  const run = plainText.safeParse(id).success && (await findRun(scope.db, id))
  if (!run) return false
  return run.rootId === id ? reaches(scope.actor, run.agent) : reachesRun(scope, run.rootId)
}
