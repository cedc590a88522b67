import {
  type AgentDocument,
  type Catalog,
  callsIn,
  checkDeploy,
  namesByOriginal,
  originalName,
  type UsedName,
} from '@skein/flow'
import { isDrawable } from '@skein/flow/edit'
import { diff, type NodeDiff, type RefactorResult, renameAcross } from '@skein/flow/refactor'
import { deployedDocument } from '../draft/catalog.ts'
import type { FieldRename } from './open.ts'

export type SavedDraft = { id?: string; slug: string; draft?: unknown; version: number }

export type PlannedAgent = SavedDraft & {
  /** What the rename changes in its draft. */
  changes: NodeDiff[]
  /** Whether its deployed revision needs the rename too. */
  deploys: boolean
  /** What else its draft holds that is not deployed. */
  otherEdits: NodeDiff[]
  /** The revisions that its calls pin, which keep the old name. */
  pins: number[]
}

/** The agents that call `slug` at any distance. */
function callersOf(slug: string, documents: AgentDocument[]): Set<string> {
  const found = new Set([slug])
  for (const callee of found) {
    for (const caller of documents) if (callsIn(caller).some(({ agent }) => agent === callee)) found.add(caller.slug)
  }
  return found
}

const liveDocuments = (catalog: Catalog) =>
  catalog.agents.flatMap((agent) => deployedDocument(catalog, agent.slug) ?? [])

/** The drafts and deployed revisions that a rename in this agent is checked against. */
export function documentsConcerned(catalog: Catalog, saved: readonly SavedDraft[], slug: string): AgentDocument[] {
  const all = [...liveDocuments(catalog), ...saved.map(({ draft }) => draft).filter(isDrawable)]
  const reached = callersOf(slug, all)
  return all.filter((document) => reached.has(document.slug))
}

/** What the deployed revision calls this input or output, which an earlier rename may have changed in the draft. */
export function deployedName(catalog: Catalog, draft: AgentDocument, { side, within, from }: FieldRename) {
  const deployed = deployedDocument(catalog, draft.slug)
  if (!deployed || side === 'step' || within?.length) return undefined
  return namesByOriginal(deployed, `${side}s`).get(originalName(draft, `${side}s`, from))
}

/** The agent, and each live one that would break unless its draft went with it. */
function deployedTogether(catalog: Catalog, slug: string, drafts: Map<string, AgentDocument>): Set<string> {
  const together = new Set([slug])
  for (let size = 0; size < together.size; ) {
    size = together.size
    const candidates = [...together].map((one) => ({ document: drafts.get(one), revision: Number.MAX_SAFE_INTEGER }))
    for (const { code, agent } of checkDeploy(catalog, candidates)) {
      if (code === 'breaks-caller' && drafts.has(agent)) together.add(agent)
    }
  }
  return together
}

const editsBetween = (before: AgentDocument, after: AgentDocument) =>
  diff({ ...before, originalNames: undefined }, { ...after, originalNames: undefined })

/** The renamed agent first, then every direct caller, and any further one that has to change. */
export function planRename(
  catalog: Catalog,
  saved: readonly SavedDraft[],
  slug: string,
  rename: FieldRename,
  used: readonly UsedName[] = [],
): RefactorResult<{ agents: PlannedAgent[] }> {
  const live = new Map(liveDocuments(catalog).map((one) => [one.slug, one]))
  const drafts = new Map(saved.flatMap((one) => (isDrawable(one.draft) ? [[one.slug, one.draft] as const] : [])))
  const reached = callersOf(slug, [...live.values(), ...drafts.values()])
  const unreadable = [...reached].find((one) => !drafts.has(one))
  if (unreadable) return { ok: false, reason: `The draft of ${unreadable} is too broken to rewrite. Mend it first` }

  function renameIn(all: Map<string, AgentDocument>, from: string): RefactorResult<{ documents: typeof all }> {
    const agent = all.get(slug)
    if (!agent) return { ok: false, reason: `There is no agent ${slug}` }
    const callers = [...all.values()].filter((one) => reached.has(one.slug))
    const outcome = renameAcross({ catalog, agent, callers, used, ...rename, from })
    if (!outcome.ok) return outcome
    const changed = [outcome.agent, ...outcome.callers].map((one) => [one.slug, one] as const)
    return { ok: true, documents: new Map([...all, ...changed]) }
  }
  const inDrafts = renameIn(drafts, rename.from)
  if (!inDrafts.ok) return inDrafts
  const own = drafts.get(slug)
  const inLive = renameIn(live, (own && deployedName(catalog, own, rename)) ?? rename.from)
  const together = live.has(slug) ? deployedTogether(catalog, slug, inDrafts.documents) : new Set()

  const agents = [...reached].flatMap((one): PlannedAgent[] => {
    const [before, draft, deployed] = [drafts, inDrafts.documents, live].map((documents) => documents.get(one))
    const row = saved.find((each) => each.slug === one)
    if (!before || !draft || !row) return []
    const calls = [before, deployed]
      .flatMap((each) => (each ? callsIn(each) : []))
      .filter(({ agent }) => agent === slug)
    if (calls.length === 0 && draft === before && !together.has(one)) return []
    const deploys = together.has(one) && deployed !== undefined && editsBetween(deployed, draft).length > 0
    const onlyRenamed = inLive.ok && inLive.documents.get(one)
    return [
      {
        ...row,
        draft,
        deploys,
        changes: editsBetween(before, draft),
        otherEdits: deploys ? (onlyRenamed ? editsBetween(onlyRenamed, draft) : editsBetween(deployed, before)) : [],
        pins: [...new Set(calls.flatMap(({ revision }) => revision ?? []))],
      },
    ]
  })
  return { ok: true, agents }
}
