// A version stands for what its caller has seen of a draft. After a merge that is less than the saved draft holds, so
// a model that writes its own text once more does not undo what others changed.
import { createHash } from 'node:crypto'
import { canonicalText, commentsInYaml, type JsonObject, type KeptYaml } from '@skein/flow'
import { type SeenDraft, SeenDraftRepository } from '@skein/store/agents'
import * as z from 'zod'
import { allows } from '../../access/rights/permissions.ts'
import type { Workspace } from '../workspace.ts'

export const basedOnSchema = z.coerce.string().max(100).optional()

type Content = { draft: JsonObject; yaml: KeptYaml | null }

/** Moving nodes makes no new version. */
export function versionFor({ scope }: Workspace, { draft, yaml }: Content): string {
  const state = [scope.actor.id, { ...draft, layout: null }, commentsInYaml(yaml?.text ?? '')]
  return `v${createHash('sha256').update(canonicalText(state)).digest('hex').slice(0, 11)}`
}

/** Gives the version, and keeps the draft for a change that names it. Nobody else changes a proposal's copy. */
export async function noteSeen(workspace: Workspace, slug: string, seen: SeenDraft): Promise<string> {
  const { scope, proposal } = workspace
  const version = versionFor(workspace, seen)
  if (!proposal && allows(scope.actor.permissions, 'drafts:write'))
    await new SeenDraftRepository(scope.db).keep(slug, version, seen)
  return version
}

export const findSeen = ({ scope }: Workspace, slug: string, version: string) =>
  new SeenDraftRepository(scope.db).find(slug, version)
