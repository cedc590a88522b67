import { advice } from '@skein/flow'
import { reachable } from '../../access/rights/permissions.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import { ApiError, notFound } from '../../platform/errors.ts'
import type { Draft, Workspace } from '../workspace.ts'

export async function draftIfAny(workspace: Workspace, slug: string): Promise<Draft | undefined> {
  return workspace.readDraft(slug).catch((error) => {
    if (error instanceof ApiError && error.code === 'not-found') return undefined
    throw error
  })
}

export async function requireDraft(workspace: Workspace, slug: string): Promise<Draft> {
  const draft = await draftIfAny(workspace, slug)
  if (draft) return draft
  const { scope } = workspace
  const slugs = reachable(scope.actor, [...(await registryOf(scope)).agents.values()]).map((agent) => agent.slug)
  throw notFound(
    `There is no agent ${slug}.${advice(slug, slugs, 'Find it with search_catalog, or make it with write_draft.')}`,
  )
}
