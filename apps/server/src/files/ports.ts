import type { Ports } from '@skein/engine'
import { perOrg } from '../base/app.ts'
import { insist } from '../base/insist.ts'
import { connectors } from './connectors.ts'
import { findFile, readFile, saveFile } from './service.ts'

export const connectorPorts = perOrg((org): Pick<Ports, 'files' | 'http' | 'sandbox'> => {
  const { reader, http, sandbox } = connectors(org.app)
  return {
    sandbox,
    http: http.port({
      read: (id) => readFile(org, id),
      // Its request has left, so this must be tried again here. The engine would send the request again.
      save: (file, signal) => insist(org.app, () => saveFile(org, file), signal),
    }),
    files: {
      find: (id) => findFile(org, id),
      readText: async (id, { signal, warn }) => reader.text(await readFile(org, id), signal, warn),
    },
  }
})
