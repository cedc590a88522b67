import { callsIn, connectionsIn, readDocument } from '@skein/flow'
import type { Bundle, Item } from '@skein/server/bundle'
import { type Client, ServerRefusal } from './client.ts'

type Named = { name: string }
type From = 'draft' | 'deployed'

/** These agents, with those that they call and all that belongs to them. `isWhole` says that they are all there are. */
export async function fetchBundle(client: Client, slugs: string[], from: From, isWhole: boolean): Promise<Bundle> {
  const query = new URLSearchParams({ from, ...(!isWhole && { agents: slugs.join() }) })
  try {
    return await client.call<Bundle>('GET', `/export?${query}`)
  } catch (error) {
    if (!(error instanceof ServerRefusal) || error.status !== 404) throw error
    return fromEarlierRelease(client, slugs, from)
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
