export type CallGraphNode = { slug: string; calls: readonly string[] }

/** The agents reached from one by following `next`, itself included. */
export function reach(slug: string, next: (slug: string) => Iterable<string>): Set<string> {
  const reached = new Set([slug])
  for (const each of reached) for (const other of next(each)) reached.add(other)
  return reached
}

export function linksOf(agents: readonly CallGraphNode[]) {
  const links = new Map(agents.map(({ slug }) => [slug, { calls: [] as string[], callers: [] as string[] }]))
  for (const { slug, calls } of agents) {
    for (const callee of calls.filter((each) => links.has(each))) {
      links.get(slug)?.calls.push(callee)
      links.get(callee)?.callers.push(slug)
    }
  }
  return {
    calls: (slug: string) => links.get(slug)?.calls ?? [],
    callers: (slug: string) => links.get(slug)?.callers ?? [],
  }
}

/** An agent, all that it calls at any distance, and all that call it. */
export function connectedAgents(agents: readonly CallGraphNode[], slug: string): Set<string> {
  const { calls, callers } = linksOf(agents)
  return new Set([...reach(slug, calls), ...reach(slug, callers)])
}
