import type { Ports } from '@skein/engine'
import { retryWhileStoreIsDown } from '../../platform/store-retry.ts'
import type { Org } from '../context.ts'
import { findFile, readFile, saveFile } from './service.ts'

/** Threads are shared fairly among organizations, then among their agents, and then among an agent's runs. */
export function connectorPorts(org: Org, agent: string, runId: string): Pick<Ports, 'files' | 'http' | 'sandbox'> {
  const { http, sandbox } = org.app.connectors
  const owner = [org.id, agent, runId]
  const reader = org.app.connectors.reader.for(owner)
  return {
    sandbox: { run: (job, call) => sandbox.run(job, call, owner) },
    http: http.port(
      {
        read: (id) => readFile(org, id),
        // Its request has left, so this must be tried again here. The engine would send the request again.
        save: (file, signal) => retryWhileStoreIsDown(org.app, () => saveFile(org, file), signal),
      },
      reader,
    ),
    files: {
      find: (id) => findFile(org, id),
      readText: async (id, { signal, warn }) => reader.text(await readFile(org, id), signal, warn),
    },
  }
}
