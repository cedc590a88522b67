import { conform, DEFAULT_LIMITS } from '@skein/flow'
import { afterAll } from 'vitest'
import { createDriver } from '../../../src/connections/openapi/driver.ts'
import { importDescription } from '../../../src/connections/openapi/import/import.ts'
import { withoutSuppliedInputs } from '../../../src/connections/openapi/supplied.ts'
import { unpackOperation } from '../../../src/connections/packed-operation.ts'
import { DocumentReader } from '../../../src/documents/index.ts'
import { HttpClient } from '../../../src/http/index.ts'
import { replying } from '../../support/web.ts'

export const [string, integer] = [{ type: 'string' }, { type: 'integer' }]
export const list = (items = string) => ({ type: 'array', items })
export const object = (properties) => ({ type: 'object', properties })
export const content = (mediaType, schema, more = {}) => ({ content: { [mediaType]: { schema, ...more } } })
export const api = (paths, more = {}) => ({ openapi: '3.1.0', info: { title: 'Shop' }, paths, ...more })
export const FILE = { id: '1', name: 'a.png', mediaType: 'image/png', size: 3 }

const limits = { ...DEFAULT_LIMITS, requestBytes: 100_000 }

const files = {
  read: async () => ({ ...FILE, bytes: Buffer.from('PNG') }),
  save: async ({ name, mediaType, bytes }) => ({ id: '2', name, mediaType, size: bytes.length }),
}

export const operationsOf = ({ packed }) => packed.map((one) => unpackOperation(one).stored)

/** Imports in this thread, and keeps the result as the store would. */
export async function imported(document, job = {}) {
  const description = await importDescription({ document, ...job })
  return {
    about: JSON.parse(JSON.stringify(description.about)),
    index: description.index,
    stored: operationsOf(description),
  }
}

/** A driver that lasts for one file of tests. */
export function openApiDriver() {
  const reader = new DocumentReader({ limits })
  // No private host is allowed, so a test reaches its service only as the driver trusts it.
  const client = new HttpClient({ allowHosts: [], limits, reader })
  const driver = createDriver({ limits })
  afterAll(() => Promise.all([client.close(), driver.close()]))

  const callOf = (more = {}) => ({
    scope: 'org',
    name: 'shop',
    about: {},
    http: client.port(files),
    files,
    signal: new AbortController().signal,
    allowedHosts: [],
    redact: (text) => text,
    redactBytes: (bytes) => bytes,
    warn() {},
    ...more,
  })

  /** The first operation of `document`, on a service that answers `{}`. `send` gives the request that arrived. */
  async function connected(document, given = {}, service = undefined) {
    const { url, requests } = service ?? (await replying('application/json', '{}'))
    const settings = { kind: 'openapi', baseUrl: url, ...given }
    const { about, stored: all } = await imported(document)
    const stored = withoutSuppliedInputs(all[0], settings, about)
    async function call(written = {}, more = {}) {
      const { value, misfits } = conform(written, stored.operation.input, {
        unknownKeys: 'refuse',
        asGiven: true,
        keepsDeepKeys: true,
      })
      if (misfits.length > 0) throw new Error(misfits[0].message)
      return driver.call(settings, { ...stored, input: value }, callOf({ about, ...more }))
    }
    const send = (input = {}, more = {}) => call(input, more).then(() => requests.at(-1))
    return { operation: stored.operation, call, send, requests, test: () => driver.test(settings, callOf({ about })) }
  }

  return { driver, callOf, connected }
}
