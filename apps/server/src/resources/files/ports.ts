import type { DocumentReader } from '@skein/connectors/documents'
import type { HttpFiles } from '@skein/connectors/http'
import type { HttpPort, Ports } from '@skein/engine'
import { retryWhileStoreIsDown } from '../../platform/store-retry.ts'
import type { Org } from '../context.ts'
import { findFile, readFile, saveFile } from './service.ts'

export type HttpAccess = { http: HttpPort; files: HttpFiles }

export function httpAccess(org: Org, reader: DocumentReader): HttpAccess {
  const files: HttpFiles = {
    read: (id) => readFile(org, id),
    // Its request has left, so this must be tried again here. The engine would send the request again.
    save: (file, signal) => retryWhileStoreIsDown(org.app, () => saveFile(org, file), signal),
  }
  return { http: org.app.connectors.http.port(files, reader), files }
}

export const filePort = (org: Org, reader: DocumentReader): Ports['files'] => ({
  find: (id) => findFile(org, id),
  readText: async (id, { signal, warn }) => reader.text(await readFile(org, id), signal, warn),
})
