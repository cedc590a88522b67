import type { KnownConnections, Need } from '@skein/flow'
import type { LocalServer } from '@skein/server'
import { bundledAssets } from '../assets.ts'
import { type Compiled, compileAgents, type FoundAgents } from './compile.ts'
import type { Config } from './config.ts'
import { catalogOf, findingsOf, readConnections, secretsOf } from './connections.ts'
import type { Finding } from './findings.ts'

/** `needs` name the connections to set up, and `readSecrets` gives the values of the secrets that those name. */
export type Wanted = {
  needs: Need[]
  readSecrets(config: Config, names: string[]): Record<string, string>
  /** Connections that are only described, and so cannot be called. One of that name in skein.yaml wins. */
  describeOthers?(server: () => Promise<LocalServer>): Promise<{ known: KnownConnections; findings: Finding[] }>
}

/**
 * Compiles the agents against their connections, and hands the result to `use`. One local server describes the
 * connections and runs the agents. It starts only when one of the two is asked for, and stops afterwards.
 */
export async function withCompiled<T>(
  agents: FoundAgents,
  config: Config,
  { needs, readSecrets, describeOthers }: Wanted,
  use: (compiled: Compiled, server: () => Promise<LocalServer>) => T | Promise<T>,
): Promise<T> {
  const { used, faults } = await readConnections(config, needs)
  // No link is sent from here, so a connection that only notifies needs no credentials.
  const called = used.filter((one) => needs.some(({ name, notifies }) => name === one.name && !notifies))
  let started: LocalServer | undefined
  async function server(): Promise<LocalServer> {
    if (started) return started
    // An exit removes the server's data, and a signal would not.
    process.once('SIGINT', () => process.exit(130))
    const { startLocalServer } = await import('@skein/server')
    started = await startLocalServer({
      connections: used,
      needs,
      secrets: readSecrets(config, secretsOf(called)),
      variables: config.variables,
      env: { ...process.env, SKEIN_ALLOW_HOSTS: [process.env.SKEIN_ALLOW_HOSTS, ...config.allowHosts].join() },
      assets: bundledAssets,
    })
    return started
  }

  try {
    if (used.length > 0) await server()
    const others = await describeOthers?.(server)
    const catalog = catalogOf(config, used, started)
    const connections = { ...others?.known, ...catalog.connections }
    const compiled = compileAgents(agents, config, { ...catalog, connections })
    const ofConnections = [...findingsOf(config, [...faults, ...(started?.faults ?? [])]), ...(others?.findings ?? [])]
    return await use({ ...compiled, findings: [...ofConnections, ...compiled.findings] }, server)
  } finally {
    await started?.stop()
  }
}
