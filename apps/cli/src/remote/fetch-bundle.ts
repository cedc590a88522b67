import { callsIn, connectionsIn, isEqual, readDocument, valueAt } from '@skein/flow'
import type { Bundle, Item } from '@skein/server/bundle'
import { type Client, ServerRefusal } from './client.ts'

type Named = { name: string }
type From = 'draft' | 'deployed'

/** `edited` are sub-agents that were not named, and whose drafts differ from what their callers run. */
export type Fetched = { bundle: Bundle; edited: string[] }

const slugOf = (raw: unknown) => String(valueAt(raw, ['slug']))
const documentOf = ({ agents }: Bundle, slug: string) => agents.find((raw) => slugOf(raw) === slug)

/** The agents that `slugs` call without a pin, themselves or from a revision that they pin. */
function followedBy(slugs: string[], bundle: Bundle): string[] {
  const callers = new Set(slugs.map((slug) => documentOf(bundle, slug)))
  const followed = new Set<string>()
  for (const caller of callers) {
    for (const { agent, revision } of callsIn(readDocument(caller).document)) {
      const pinned = bundle.pinned?.find((one) => one.revision === revision && slugOf(one.document) === agent)
      if (pinned) callers.add(pinned.document)
      else if (revision === undefined && documentOf(bundle, agent)) followed.add(agent)
    }
  }
  return [...followed]
}

/** An export holds sub-agents as deployed, and a push of those would wipe out their drafts. So each is asked for by name. */
async function draftsAtEveryDepth(
  get: (query: Record<string, string>) => Promise<Bundle>,
  named: string[],
): Promise<Fetched> {
  const slugs = [...named]
  const deployed = new Map<string, unknown>()
  let added: string[]
  do {
    const bundle = await get({ agents: slugs.join(), parts: '' })
    added = followedBy(slugs, bundle).filter((slug) => !slugs.includes(slug))
    for (const slug of added) deployed.set(slug, documentOf(bundle, slug))
    slugs.push(...added)
  } while (added.length > 0)
  const bundle = await get({ agents: slugs.join() })
  return {
    bundle,
    edited: [...deployed].flatMap(([slug, raw]) => (isEqual(raw, documentOf(bundle, slug)) ? [] : slug)),
  }
}

/** These agents, with those that they call and all that belongs to them. `isWhole` says that they are all there are. */
export async function fetchBundle(client: Client, slugs: string[], from: From, isWhole: boolean): Promise<Fetched> {
  const get = (query: Record<string, string>) =>
    client.call<Bundle>('GET', `/export?${new URLSearchParams({ from, ...query })}`)
  try {
    if (!isWhole && from === 'draft') return await draftsAtEveryDepth(get, slugs)
    return { bundle: await get(isWhole ? {} : { agents: slugs.join() }), edited: [] }
  } catch (error) {
    // An unknown agent is a 404 too, which the earlier routes then give again.
    if (!(error instanceof ServerRefusal) || error.status !== 404) throw error
    return { bundle: await fromEarlierRelease(client, slugs, from), edited: [] }
  }
}

/** Such a server exports agents alone, so all else is listed as left out. */
async function fromEarlierRelease(client: Client, slugs: string[], from: From): Promise<Bundle> {
  const get = <Answer>(path: string) => client.call<Answer>('GET', `/agents/${path}`)
  const { agents: listed } = await client.call<{ agents: { slug: string }[] }>('GET', '/agents')
  const known = new Set(listed.map(({ slug }) => slug))
  const bundle: Required<Pick<Bundle, 'agents' | 'pinned'>> = { agents: [], pinned: [] }
  const left: Item[] = []
  const connections = new Set<string>()
  const queue = new Map<string, { agent: string; revision?: number }>(slugs.map((agent) => [agent, { agent }]))

  async function current(agent: string): Promise<unknown> {
    const { draft, deployed } = await get<{ draft: unknown; deployed: number | null }>(agent)
    const { triggers } = await get<{ triggers: Named[] }>(`${agent}/triggers`)
    const { datasets } = await get<{ datasets: Named[] }>(`${agent}/datasets`)
    const { gate } = await get<{ gate: object | null }>(`${agent}/gate`)
    left.push(...triggers.map(({ name }): Item => ({ kind: 'trigger', agent, name })))
    left.push(...datasets.map(({ name }): Item => ({ kind: 'dataset', agent, name })))
    if (gate) left.push({ kind: 'gate', agent, name: agent })
    return from === 'deployed' && deployed ? get(`${agent}/${deployed}`) : draft
  }

  for (const { agent, revision } of queue.values()) {
    const document = revision ? await get(`${agent}/${revision}`) : await current(agent)
    if (revision) bundle.pinned.push({ revision, document })
    else bundle.agents.push(document)
    const read = readDocument(document).document
    for (const { name } of connectionsIn(read)) connections.add(name)
    for (const call of callsIn(read).filter((one) => known.has(one.agent))) {
      const key = call.revision ? `${call.agent}/${call.revision}` : call.agent
      if (!queue.has(key)) queue.set(key, call)
    }
  }
  left.push(...[...connections].map((name): Item => ({ kind: 'connection', name })))
  const message = 'The server is of an earlier release, which does not export it. Upgrade the server, or write its file'
  return { ...bundle, leftOut: left.map((item) => ({ ...item, message })) }
}
