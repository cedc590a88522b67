// Reads a description before its connection is saved, so that a form can ask for what the description calls for.
import { promisify } from 'node:util'
import { gunzip } from 'node:zlib'
import { type ConnectionSettings, definitionOfConnection, textsIn } from '@skein/connectors/connections'
import { withValueAt } from '@skein/flow'
import { UNCLAIMED } from '@skein/store/connections'
import { invalidInput, limitExceeded } from '../../platform/errors.ts'
import type { Org } from '../context.ts'
import { describeConnection, sourceKeyOf } from './describe.ts'
import { refuseFaultyReferences } from './references.ts'
import { withSavedCredentials } from './save.ts'
import { warningsOf } from './view.ts'

type Inspection = {
  /** Of the connection that is being edited, whose saved values `[hidden]` stands for. */
  name?: string
  settings: ConnectionSettings
  /** The description as gzip in base64. As a text in JSON, a file within `requestBytes` could grow past it. */
  gzippedFile?: string
}

/** The operations are stored, and a save that names `id` takes them, with no second upload or parse. */
export async function inspectConnection(org: Org, { name, settings: edit, gzippedFile }: Inspection) {
  const { source } = definitionOfConnection(edit.kind)
  if (!source) throw invalidInput([{ field: 'kind', message: 'A connection of this kind has no description' }])
  const saved = name === undefined ? undefined : (await org.app.connections.saved.get(org)).get(name)
  const { given } = withSavedCredentials(edit, saved)
  await refuseFaultyReferences(org, textsIn(given))
  const settings = gzippedFile
    ? withValueAt(given, [source.content], await textOfFile(org, gzippedFile, source.content))
    : given
  if (!sourceKeyOf(settings))
    throw invalidInput([{ field: source.content, message: `Give ${source.keys.join(' or ')}` }])
  const description = await describeConnection(org, name ?? 'The service', settings, await saved?.operations.index())
  const { id, size, about } = await org.app.connections.sets.add(org, UNCLAIMED, description)
  return { id, operations: size, about, warnings: warningsOf(edit.kind, about) }
}

async function textOfFile({ app }: Org, gzipped: string, field: string): Promise<string> {
  const { limits } = app.settings
  const unzipping = promisify(gunzip)(Buffer.from(gzipped, 'base64'), { maxOutputLength: limits.requestBytes })
  const bytes = await unzipping.catch((error) => {
    if (error.code === 'ERR_BUFFER_TOO_LARGE') throw limitExceeded('The file', 'requestBytes', limits, 413)
    throw invalidInput([{ field: 'gzippedFile', message: 'This is not gzip' }])
  })
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw invalidInput([{ field, message: 'It is not UTF-8 text. Save it as UTF-8' }])
  }
}
