// Saves a model's change to a draft as the editor saves a tab's: merged with whatever was saved since it was read.
import {
  callsIn,
  documentToYaml,
  formatPath,
  isEqual,
  type Json,
  type JsonObject,
  type KeptYaml,
  MOST_YAML_CHARACTERS,
  newAgent,
  readDocument,
  stringifyJson,
} from '@skein/flow'
import {
  type Conflict,
  HELD_BY,
  identify,
  isSameSnapshot,
  mergeDrafts,
  type Snapshot,
  snapshotOf,
  textOf,
} from '@skein/flow/merge'
import { requireAgents } from '../../access/rights/permissions.ts'
import { ApiError, limitExceeded } from '../../platform/errors.ts'
import { shortened } from '../types-in-brief.ts'
import type { Draft, Workspace } from '../workspace.ts'
import { checkDraft, checkInBrief } from './check.ts'
import { leftBehindNotes, mergeNotes, removalNotes, renamedByMerge } from './consequences.ts'
import { draftIfAny, requireDraft } from './saved.ts'
import { findSeen, noteSeen, versionFor } from './versions.ts'

/** Each lost race is another's save, so this many callers can change one draft at the same moment. */
const MOST_TRIES = 25
const MOST_CONFLICTS = 10

export type Change = {
  slug: string
  basedOn: string | undefined
  /** It replaces the whole draft, and makes the agent if there is none. */
  isWhole: boolean
  /** The draft as the model wants it, from the one that it saw. */
  make(base: Snapshot): Promise<Snapshot>
}

/** As New agent leaves it. */
export function isBlank({ name, description, layout, ...rest }: JsonObject): boolean {
  const { inputs, format, slug } = newAgent(String(rest.slug))
  const empty = { format, slug, inputs: {}, steps: [], outputs: {} }
  return [empty, { ...empty, inputs }].some((blank) => isEqual({ ...empty, ...rest }, blank))
}

const stale = (message: string) => new ApiError(409, 'stale', `${message} Nothing was changed.`)

/** What the model had before its eyes. */
async function baseOf(workspace: Workspace, { slug, basedOn, isWhole }: Change, saved: Draft | undefined) {
  const isAsked = basedOn && !workspace.proposal
  if (!saved) {
    if (isAsked) throw stale(`There is no agent ${slug}: it may have been deleted. To make it, leave out basedOn.`)
    return { draft: { format: 1, slug }, yaml: null, isWhole: true }
  }
  const { draft, yaml } = saved
  if (workspace.proposal || (!basedOn && isBlank(draft))) return { draft, yaml, isWhole: true }
  const readFirst = 'Call read_draft, make your change to that text, and give its version as basedOn.'
  if (!basedOn && isWhole) throw stale(`${slug} has a draft already. ${readFirst} For a new agent, take another slug.`)
  const seen = await findSeen(workspace, slug, basedOn || versionFor(workspace, saved))
  if (!basedOn) return { draft, yaml, isWhole: seen?.isWhole ?? false }
  if (!seen) throw stale(`${slug} has no version ${basedOn}, or it is too old to merge from. ${readFirst}`)
  if (isWhole && !seen.isWhole) throw stale(`You have seen only a part of the version ${basedOn}. ${readFirst}`)
  return seen
}

function conflictInBrief({ path, mine, theirs }: Conflict) {
  const shown = (value: Json | undefined) => {
    if (value === undefined) return '(removed)'
    return stringifyJson(value).length > 600 ? shortened(stringifyJson(value), 600) : value
  }
  const place = formatPath(path.map((key) => (key === HELD_BY ? 'group' : key)))
  return { place: place || 'the whole draft', yours: shown(mine), theirs: shown(theirs) }
}

function conflictError(slug: string, conflicts: readonly Conflict[]): ApiError {
  const more = conflicts.length > MOST_CONFLICTS ? `… and ${conflicts.length - MOST_CONFLICTS} more.\n` : ''
  return new ApiError(
    409,
    'conflict',
    `Nothing was changed: since your version of ${slug}, someone else has changed the same places.\n` +
      `${documentToYaml(conflicts.slice(0, MOST_CONFLICTS).map(conflictInBrief))}${more}` +
      'Call read_draft, and make your change again with its version. Keep their values unless you were asked to replace them.',
  )
}

/** A key for some agents cannot reach others through a draft. Calls that the draft has already may stay. */
function refuseNewCalls({ scope }: Workspace, before: unknown, after: unknown): void {
  if (!scope.actor.agents) return
  const calledIn = (draft: unknown) => callsIn(readDocument(draft).document).flatMap(({ agent }) => agent || [])
  const known = new Set(calledIn(before))
  requireAgents(
    scope.actor,
    calledIn(after).filter((agent) => !known.has(agent)),
  )
}

function contentOf(snapshot: Snapshot): { draft: JsonObject; yaml: KeptYaml | null } {
  const text = snapshot.written && textOf(snapshot)
  if (text && text.length > MOST_YAML_CHARACTERS)
    throw stale(`The draft would be longer than ${MOST_YAML_CHARACTERS} characters. Move steps to a sub-agent.`)
  return { draft: snapshot.draft as JsonObject, yaml: text ? { text } : null }
}

async function tryChange(workspace: Workspace, change: Change) {
  const { slug } = change
  const { limits } = workspace.scope.app.settings
  const saved = await (change.isWhole ? draftIfAny : requireDraft)(workspace, slug)
  const seen = await baseOf(workspace, change, saved)
  const base = snapshotOf(seen.draft, identify(newAgent(slug)), seen.yaml)
  const mine = await change.make(base)
  refuseNewCalls(workspace, saved?.draft, mine.draft)

  const theirs = saved ? snapshotOf(saved.draft, base, saved.yaml) : base
  const { merged, conflicts } = mergeDrafts({ base, mine, theirs })
  if (conflicts.length > 0) throw conflictError(slug, conflicts)
  // The editor could not send a larger one back.
  if (Buffer.byteLength(stringifyJson(merged.draft)) > limits.requestBytes)
    throw limitExceeded('The draft', 'requestBytes', limits)
  const content = contentOf(merged)
  const isSame = saved !== undefined && isSameSnapshot(merged, theirs)
  if (!isSame) await workspace.saveDraft({ slug, ...content, version: saved?.version ?? null, id: saved?.id })

  // A next change from the model's own names could be taken for one of the other side's step.
  const known =
    renamedByMerge(mine, merged).length > 0
      ? { ...content, isWhole: false }
      : { ...(merged === mine ? content : contentOf(mine)), isWhole: seen.isWhole }
  const version = await noteSeen(workspace, slug, known)
  const ofMerge = mergeNotes(mine, merged)
  const notes = [
    ...ofMerge,
    ...(change.isWhole ? removalNotes(theirs, merged) : []),
    ...(await leftBehindNotes(workspace, theirs, merged)),
  ]
  const outcome = isSame ? 'unchanged' : saved ? 'saved' : 'created'
  return { version, draft: content.draft, notes, isMerged: ofMerge.length > 0, outcome }
}

const hasLostRace = (error: unknown) =>
  error instanceof ApiError && ['stale-draft', 'agent-exists'].includes(error.code)

/** Gives the tool's result. `yaml` is the model's own text of the whole draft. */
export async function changeDraft(workspace: Workspace, change: Change, yaml?: string) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const done = await tryChange(workspace, change).catch((error) => {
      if (!hasLostRace(error)) throw error
    })
    if (!done) continue
    const checked = await checkDraft(workspace, change.slug, done.draft)
    checked.notes.unshift(...done.notes)
    return {
      draft: done.outcome,
      version: done.version,
      ...checkInBrief(checked, done.isMerged ? undefined : yaml),
    }
  }
  throw stale(`Others keep saving ${change.slug}. Try again.`)
}
