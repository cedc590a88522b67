import { mapInSlices } from '@skein/engine'
import { isEqual, type JsonObject, type KeptYaml, stringifyJson } from '@skein/flow'
import {
  AgentRepository,
  type AgentRow,
  DRAFT,
  parseAgent,
  type StoredAgent,
  YamlRepository,
  type YamlRow,
} from '@skein/store/agents'
import { ApiError } from '../../platform/errors.ts'
import { versionOf } from '../../platform/stale.ts'
import type { Org, Scope } from '../context.ts'
import { noSuchAgent } from './registry.ts'
import { keptWithDraft, REWRITTEN_AT_A_SAVE } from './yaml.ts'

export type DraftEdit = {
  slug: string
  draft: JsonObject
  /** How it is written. Left out, the comments that it had stay. */
  yaml?: KeptYaml | null
  /** The version that the edit began from, or null for a new agent. Left out, it replaces whatever is there. */
  version?: number | null
  /** The agent that the edit was made to. One that has taken its slug since may be at the same version. */
  id?: string
  /** It was not sent before, so a newer draft is someone else's even if it is equal. */
  isFirstTry?: boolean
}

type AgentIdentity = Pick<AgentRow, 'orgId' | 'slug' | 'createdAt'>

/** Tells an agent from those that had its slug before it. */
export const agentId = ({ orgId, slug, createdAt }: AgentIdentity) => versionOf([orgId, slug, createdAt.getTime()])

/** The runs of a deleted agent are kept under its slug. Those before this time are none of the present one's. */
export async function agentCreatedAt({ db }: Pick<Org, 'db'>, slug: string): Promise<number | undefined> {
  return (await new AgentRepository(db).find(slug))?.createdAt.getTime()
}

export function refuseIfReplaced(row: AgentIdentity, id: string | undefined): void {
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

/** An edit with the text to store, which is made before the transaction so that this stays short. */
export type PreparedEdit = DraftEdit & { text: string }

export const prepareEdits = (edits: readonly DraftEdit[]): Promise<PreparedEdit[]> =>
  mapInSlices(edits, (edit) => ({
    ...edit,
    text: stringifyJson(ownDraft(edit)),
    yaml: edit.yaml && keptWithDraft(ownDraft(edit), edit.yaml),
  }))

/** Saves all or none. An edit that may add an agent must be made within `Registries.change`. */
export function writeDrafts({ db, actor }: Scope, edits: readonly PreparedEdit[]) {
  return db.transaction(async (tx) => {
    const agents = new AgentRepository(tx)
    const rows = new Map((await agents.findAll(edits)).map((row) => [row.slug, row]))
    const changed = new Map<string, StoredAgent>()
    const texts = new YamlRepository(tx)
    const kept = await texts.findAll(edits.map(({ slug }) => ({ slug, revision: DRAFT })))
    const changedYaml = new Map<string, YamlRow>()
    let rewritable = REWRITTEN_AT_A_SAVE
    const saved = edits.map((edit, i) => {
      const { slug, text: draft } = edit
      const row = changed.get(slug) ?? rows.get(slug)
      const version = versionAfter(edit, row, edit.yaml === undefined || isEqual(edit.yaml, kept[i]))
      if (version !== row?.draftVersion) {
        const now = new Date()
        const before = row ?? { orgId: tx.orgId, slug, createdAt: now }
        changed.set(slug, { ...before, draft, draftVersion: version, updatedAt: now, updatedBy: actor.name })
        const stays = edit.yaml === undefined ? kept[i] : null
        // All else waits for this transaction, so of many texts only the first are brought up to date.
        rewritable -= stays?.text.length ?? 0
        const yaml = stays && rewritable >= 0 ? keptWithDraft(ownDraft(edit), stays) : edit.yaml
        if (yaml !== undefined && !isEqual(yaml, kept[i])) changedYaml.set(slug, { slug, revision: DRAFT, kept: yaml })
      }
      return { slug, version }
    })
    await agents.saveDrafts([...changed.values()], actor.name)
    await texts.save([...changedYaml.values()])
    return saved
  })
}

/** Throws as `writeDrafts` would, and writes nothing. */
export async function refuseStaleEdits({ db }: Pick<Org, 'db'>, edits: readonly DraftEdit[]): Promise<void> {
  const based = await prepareEdits(edits.filter(({ version }) => version !== undefined))
  for (const edit of based) versionAfter(edit, (await new AgentRepository(db).findAll([edit]))[0])
}

/** Throws unless the edit may be made. One that changes nothing keeps the version. */
function versionAfter(edit: PreparedEdit, row: StoredAgent | undefined, hasSameYaml = true): number {
  const { slug, version } = edit
  if (!row) {
    if (typeof version === 'number') throw noSuchAgent(slug)
    return 1
  }
  refuseIfReplaced(row, edit.id)
  if (version === null) throw new ApiError(409, 'agent-exists', `There is already an agent ${slug}`)
  const isCurrent = (version ?? row.draftVersion) === row.draftVersion
  // A save that is sent again, because its answer was lost, is no conflict.
  if ((isCurrent || !edit.isFirstTry) && row.draft === edit.text && hasSameYaml) return row.draftVersion
  if (isCurrent) return row.draftVersion + 1
  const details = { slug, draft: parseAgent(row).draft, version: row.draftVersion, updatedBy: row.updatedBy }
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
