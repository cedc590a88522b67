// Which of a project's sub-agents go along with the agents that were named: only those that replace nothing on the server.
import { callsIn, isEqual, isObject, mapPins, readDocument } from '@skein/flow'
import { type Gathered, gather } from '../folder/gather.ts'
import { type Finding, warningOn } from '../project/findings.ts'
import type { Client } from './client.ts'

/** The deployed revision of each of a server's agents. */
export type Listing = Map<string, number | null>

/** `versions` make the server refuse if someone else has written one of these sub-agents in the meantime. */
export type Chosen = Gathered & { versions: Record<string, number | null> }

/** A key may be allowed to deploy and not to list, and then nothing is known. */
export const listAgents = (client: Client): Promise<Listing | undefined> =>
  client.call<{ agents: { slug: string; deployed: number | null }[] }>('GET', '/agents').then(
    ({ agents }) => new Map(agents.map(({ slug, deployed }) => [slug, deployed])),
    () => undefined,
  )

const pinsOf = (raw: unknown) => callsIn(readDocument(raw).document).filter(({ revision }) => revision !== undefined)
const comparable = (raw: unknown) => (isObject(raw) ? { ...mapPins(raw, () => 1), layout: null } : raw)

/** A pin counts by its document, since its number differs between installations. */
async function isSame(client: Client, mine: unknown, theirs: unknown, held: Gathered['pinned']): Promise<boolean> {
  if (!isEqual(comparable(mine), comparable(theirs))) return false
  const theirPins = pinsOf(theirs)
  for (const [index, { agent, revision }] of pinsOf(mine).entries()) {
    const theirRevision = theirPins[index]?.revision
    const file = held.find((one) => one.slug === agent && one.revision === revision)
    const pinned = file && (await client.call('GET', `/agents/${agent}/${theirRevision}`).catch(() => undefined))
    if (!(file ? await isSame(client, file.raw, pinned, held) : revision === theirRevision)) return false
  }
  return true
}

export async function gatherToSend(
  client: Client,
  paths: string[],
  listing: Listing | undefined,
  isDeploy: boolean,
): Promise<Chosen> {
  const all = gather(paths, client.config, { sends: () => true })
  // A deploy lacks a sub-agent that is only a draft too. It may release the one that a push of the same file has left.
  const pushed = new Map<string, number>()
  const unsent: Finding[] = []
  for (const { slug, file, raw } of all.called) {
    const leave = (why: string) =>
      unsent.push(warningOn(file, 'not-sent', `${slug} ${why}. To send it too, add ${file} to the command`))
    if (!listing) leave("was not named, and the server's agents could not be read to compare it with")
    if (!listing?.has(slug)) continue
    const deployed = isDeploy && listing.get(slug)
    const { draft, version } = await client.call<{ draft: unknown; version: number }>('GET', `/agents/${slug}`)
    const theirs = deployed ? await client.call('GET', `/agents/${slug}/${deployed}`) : draft
    if (!(await isSame(client, raw, theirs, all.pinned)))
      leave(`was not named, and differs from the server's ${deployed ? `r${deployed}` : 'draft'}, which stays`)
    else if (isDeploy && !deployed) pushed.set(slug, version)
  }

  const sends = (slug: string) => listing?.has(slug) === false || pushed.has(slug)
  const chosen = gather(paths, client.config, { sends })
  const ofUnsent = all.findings.filter((one) => !chosen.findings.some((other) => isEqual(one, other)))
  chosen.findings.push(...unsent, ...ofUnsent.map((one): Finding => ({ ...one, severity: 'warning' })))
  return { ...chosen, versions: Object.fromEntries(chosen.called.map(({ slug }) => [slug, pushed.get(slug) ?? null])) }
}
