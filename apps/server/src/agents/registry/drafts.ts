import { isEqual, type JsonObject, stringifyJson } from '@skein/flow'
import { AgentRepository, type AgentRow } from '@skein/store/agents'
import { ApiError } from '../../platform/errors.ts'
import { versionOf } from '../../platform/stale.ts'
import type { Org, Scope } from '../context.ts'
import { noSuchAgent } from './registry.ts'

export type DraftEdit = {
  slug: string
  draft: JsonObject
  /** The version that the edit began from, or null for a new agent. Left out, it replaces whatever is there. */
  version?: number | null
  /** The agent that the edit was made to. One that has taken its slug since may be at the same version. */
  id?: string
  /** It was not sent before, so a newer draft is someone else's even if it is equal. */
  isFirstTry?: boolean
}

/** Tells an agent from those that had its slug before it. */
export const agentId = ({ orgId, slug, createdAt }: AgentRow) => versionOf([orgId, slug, createdAt.getTime()])

/** The runs of a deleted agent are kept under its slug. Those before this time are none of the present one's. */
export async function agentCreatedAt({ db }: Pick<Org, 'db'>, slug: string): Promise<number | undefined> {
  return (await new AgentRepository(db).find(slug))?.createdAt.getTime()
}

export function refuseIfReplaced(row: AgentRow, id: string | undefined): void {
  if (id === undefined || id === agentId(row)) return
  const message = `${row.slug} was deleted after you loaded it, and another agent has its slug now. Your change was not made.`
  throw new ApiError(409, 'agent-replaced', message)
}

export async function findAgent({ db }: Pick<Org, 'db'>, slug: string): Promise<AgentRow> {
  const row = await new AgentRepository(db).find(slug)
  if (!row) throw noSuchAgent(slug)
  return row
}

/** A draft may hold any error but another agent's slug, which would deploy it over that agent. */
export const ownDraft = ({ slug, draft }: DraftEdit): JsonObject => ({ ...draft, slug })

/** Saves all or none. An edit that may add an agent must be made within `Registries.change`. */
export function writeDrafts({ db, actor }: Scope, edits: readonly DraftEdit[]) {
  return db.transaction(async (tx) => {
    const saved: { slug: string; version: number }[] = []
    for (const edit of edits)
      saved.push({ slug: edit.slug, version: await write(new AgentRepository(tx), edit, actor.name) })
    return saved
  })
}

async function write(agents: AgentRepository, edit: DraftEdit, author: string): Promise<number> {
  const { slug, version } = edit
  const draft = ownDraft(edit)
  const row = await agents.find(slug)
  if (!row) {
    if (typeof version === 'number') throw noSuchAgent(slug)
    await agents.create(slug, draft, author)
    return 1
  }
  refuseIfReplaced(row, edit.id)
  if (version === null) throw new ApiError(409, 'agent-exists', `There is already an agent ${slug}`)
  const base = version ?? row.draftVersion
  // A save that is sent again, because its answer was lost, is no conflict.
  const mayBeOwn = !edit.isFirstTry || base === row.draftVersion
  if (mayBeOwn && stringifyJson(row.draft) === stringifyJson(draft)) return row.draftVersion
  if (await agents.saveDraft(slug, draft, base, author)) return base + 1
  const details = { slug, draft: row.draft, version: row.draftVersion, updatedBy: row.updatedBy }
  throw new ApiError(
    409,
    'stale-draft',
    `${row.updatedBy} has changed the draft of ${slug} since you loaded it`,
    details,
  )
}

/** Moving nodes about is no change to an agent. */
export function differsBeyondLayout(a: object, b: object): boolean {
  return !isEqual({ ...a, layout: null }, { ...b, layout: null })
}
