import { DocumentReader } from '@skein/connectors/documents'
import { HttpClient } from '@skein/connectors/http'
import { Sandbox } from '@skein/connectors/sandbox'
import type { Settings } from '../platform/settings.ts'

/** The threads and connections that every organization shares. None starts before it is needed. */
export class Connectors {
  readonly reader: DocumentReader
  readonly http: HttpClient
  readonly sandbox: Sandbox

  constructor({ limits, allowHosts }: Pick<Settings, 'limits' | 'allowHosts'>) {
    this.reader = new DocumentReader({ limits })
    this.http = new HttpClient({ allowHosts, limits, reader: this.reader })
    this.sandbox = new Sandbox({ limits })
  }

  async stop(): Promise<void> {
    await Promise.all([this.reader.close(), this.http.close(), this.sandbox.close()])
  }
}
