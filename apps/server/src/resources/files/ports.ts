import type { Ports } from '@skein/engine'
import { retryWhileStoreIsDown } from '../../platform/store-retry.ts'
import type { Org } from '../context.ts'
import { findFile, readFile, saveFile } from './service.ts'

export function connectorPorts(org: Org): Pick<Ports, 'files' | 'http' | 'sandbox'> {
  const { reader, http, sandbox } = org.app.connectors
  return {
    sandbox,
    http: http.port({
      read: (id) => readFile(org, id),
      // Its request has left, so this must be tried again here. The engine would send the request again.
      save: (file, signal) => retryWhileStoreIsDown(org.app, () => saveFile(org, file), signal),
    }),
    files: {
      find: (id) => findFile(org, id),
      readText: async (id, { signal, warn }) => reader.text(await readFile(org, id), signal, warn),
    },
  }
}
