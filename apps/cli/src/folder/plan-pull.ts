import { dirname, join } from 'node:path'
import {
  callsIn,
  connectionsIn,
  isEqual,
  isOnlyPinned,
  type Json,
  readDocument,
  SLUG_PATTERN,
  valueAt,
} from '@skein/flow'
import { type Bundle, describeItem, type Item, PARTS } from '@skein/server/bundle'
import type { Loaded } from '../project/sources.ts'
import { type FileKey, fileNameOf, idOf, pinnedKey } from './file-names.ts'
import { PART_KINDS, splitItem } from './parts.ts'
import { withPinYaml, withServerYaml } from './pulled-comments.ts'
import { readSettings } from './read-files.ts'
import { updateOfConnection, updateOfSettings } from './settings-update.ts'
import { type FileUpdate, updateOfCases, updateOfDocument } from './write-files.ts'

export type PullPlan = {
  updates: FileUpdate[]
  /** The files of pinned revisions among `updates`. */
  pins: Set<FileUpdate>
  /** Why an agent cannot be written. */
  refusals: string[]
  /** What the server has and the folder does not get. */
  leftOut: (Item & { message: string })[]
  /** The directory of each agent that was pulled. */
  folders: Map<string, string>
  /** Each part that the server has. */
  ids: Set<string>
}

function slugOf(document: unknown): string {
  const slug = String(valueAt(document, ['slug']))
  if (!SLUG_PATTERN.test(slug)) throw new Error(`${slug} is not an agent's slug`)
  return slug
}

/** Where each thing of a bundle goes in a folder that may hold it already. Nothing is written. */
export async function planPull(
  bundle: Bundle,
  wanted: string[],
  root: string,
  local: Loaded,
  force = false,
): Promise<PullPlan> {
  const { agents, pinned = [], leftOut = [], yaml = [] } = bundle
  const texts = new Map(yaml.map(({ agent, revision, text }) => [revision ? `${agent}/${revision}` : agent, text]))
  const plan: PullPlan = {
    updates: [],
    pins: new Set(),
    refusals: [],
    leftOut: [...leftOut],
    folders: new Map(),
    ids: new Set(),
  }
  /** A new file goes beside the first agent that needs it. */
  const neededIn = new Map<string, string>()
  function noteNeeds(raw: unknown, folder: string): void {
    const { document } = readDocument(raw)
    const ids = [
      ...callsIn(document).map(({ agent, revision }) => (revision ? idOf(pinnedKey(agent, revision)) : agent)),
      ...connectionsIn(document).map(({ name }) => idOf({ kind: 'connection', name })),
    ]
    for (const id of ids) if (!neededIn.has(id)) neededIn.set(id, folder)
  }

  const taken = new Map<string, string>()
  /** What agents share may be in several places. What is one agent's own lies beside it. */
  function filesFor(key: FileKey): string[] {
    const own = key.kind === 'pinned' || key.agent === undefined ? undefined : plan.folders.get(key.agent)
    const files = local.partFiles
      .filter((one) => idOf(one) === idOf(key) && (own === undefined || dirname(one.file) === own))
      .map(({ file }) => file)
    plan.ids.add(idOf(key))
    if (files.length > 0) return files
    const file = join(own ?? neededIn.get(idOf(key)) ?? root, fileNameOf(key))
    const twin = taken.get(file.toLowerCase())
    taken.set(file.toLowerCase(), file)
    if (local.sources.some((one) => one.file === file)) plan.refusals.push(`${file} holds an agent. Rename that file.`)
    else if (twin)
      plan.refusals.push(`${file} and ${twin} would be one file on macOS and Windows. Rename one on the server.`)
    else return [file]
    return []
  }
  for (const { file } of local.partFiles) taken.set(file.toLowerCase(), file)

  for (const document of agents) {
    const slug = slugOf(document)
    // The revision's own file holds it. As the agent's file, it would be deployed over a newer one.
    if (!wanted.includes(slug) && isOnlyPinned({ agents, pinned }, document)) continue
    const source = local.sources.find((one) => one.slug === slug)
    const file = source?.file ?? join(neededIn.get(slug) ?? root, `${slug}.yaml`)
    plan.folders.set(slug, dirname(file))
    noteNeeds(document, dirname(file))
    const holdsOthers = local.sources.some((one) => one.file === file && one.slug !== slug)
    if (holdsOthers && !isEqual(source?.raw, document)) {
      plan.refusals.push(`${file} holds other agents than ${slug}. Give each its own file.`)
    } else plan.updates.push(withServerYaml(updateOfDocument(file, source?.raw, document), texts.get(slug), force))
  }

  for (const { revision, document } of pinned) {
    for (const file of filesFor(pinnedKey(slugOf(document), revision))) {
      const plain = updateOfDocument(file, readSettings(file, [])?.value, { document })
      const update = withPinYaml(plain, document, texts.get(`${slugOf(document)}/${revision}`))
      plan.updates.push(update)
      plan.pins.add(update)
      noteNeeds(document, dirname(file))
    }
  }

  const stillCalled = local.sources.flatMap(({ slug, raw }) =>
    plan.folders.has(slug) ? [] : connectionsIn(readDocument(raw).document),
  )
  for (const part of PARTS.flatMap((key) => (bundle[key] ?? []).map((item) => splitItem(PART_KINDS[key], item)))) {
    const { kind, settings } = part
    if (part.agent !== undefined && !plan.folders.has(part.agent))
      throw new Error(`The server sent ${describeItem(part)} without its agent`)
    if (kind === 'connection') {
      const kept = stillCalled.flatMap(({ name, operation }) => (name === part.name && operation) || [])
      for (const file of filesFor(part)) plan.updates.push(await updateOfConnection(file, settings, kept))
    } else {
      const { cases, ...rest } = settings
      if (kind === 'dataset') {
        plan.updates.push(...filesFor({ ...part, kind: 'cases' }).map((file) => updateOfCases(file, cases as Json[])))
      }
      for (const file of filesFor(part)) plan.updates.push(...(await updateOfSettings(file, kind, rest)))
    }
  }
  return plan
}

/** A sentence for each file of the folder whose content the server no longer has. */
export function notOnServer(plan: PullPlan, local: Loaded, listed: string[], isWhole: boolean): string[] {
  const left = new Set(plan.leftOut.map(idOf))
  const agents = local.sources.flatMap(({ slug, file }) =>
    isWhole && !listed.includes(slug) ? `${file}: the server has no agent ${slug}` : [],
  )
  const parts = local.partFiles.flatMap(({ file, ...key }) => {
    const kind = key.kind === 'cases' ? 'dataset' : key.kind
    if (plan.ids.has(idOf(key)) || left.has(idOf({ ...key, kind }))) return []
    if (kind === 'pinned') return isWhole ? `${file}: no agent on the server pins ${key.agent} ${key.name}` : []
    if (key.agent === undefined) return isWhole ? `${file}: no agent on the server uses ${key.name}` : []
    const isKnown = plan.folders.has(key.agent) || (isWhole && !listed.includes(key.agent))
    return isKnown ? `${file}: ${describeItem({ ...key, kind })} is not on the server` : []
  })
  return [...agents, ...parts]
}
