import { $RefParser, type FileInfo, type ParserOptions } from '@apidevtools/json-schema-ref-parser'
import type { Json, JsonObject } from '@skein/flow'
import { JobRefusal } from '../../../threads/serve.ts'
import type { ImportJob } from './job.ts'
import { parseJsonOrYaml } from './parse.ts'

/** Stands for the address of a document that was given as it is. It shares its origin with nothing. */
const NO_ADDRESS = 'https://description.invalid/openapi'

/**
 * Draws the `files` that `document` refers to into it. The parser's own ways to read are off, so it opens no file and
 * no connection. A reference that cannot be followed stays as it is.
 */
export async function bundle(document: JsonObject, { url, files }: ImportJob) {
  const origin = url && new URL(url).origin
  const needs = new Set<string>()
  const unread = new Set<string>()
  let hasFiles = false

  function read({ url: address }: FileInfo): string {
    const isAllowed = URL.parse(address)?.origin === origin && origin !== undefined
    const file = isAllowed ? files?.get(address) : null
    if (file) return file.text
    if (file === null) unread.add(address)
    else needs.add(address)
    throw new Error('It is not read')
  }
  function parse({ url: address, data }: FileInfo): Json {
    try {
      const value = parseJsonOrYaml(String(data))
      hasFiles = true
      return value
    } catch (error) {
      if (error instanceof JobRefusal) unread.add(address)
      throw error
    }
  }
  const options: ParserOptions = {
    continueOnError: true,
    resolve: { file: false, http: false, given: { order: 1, canRead: true, read } },
    parse: { json: false, yaml: false, text: false, binary: false, given: { order: 1, canParse: true, parse } },
    bundle: { optimizeInternalRefs: false },
  }
  // It reports each reference that leads nowhere, and follows the others all the same.
  const ignore = () => {}
  await new $RefParser().resolve(url ?? NO_ADDRESS, document, options).catch(ignore)
  // Bundling takes quadratic time, and most descriptions are one file.
  if (hasFiles && needs.size === 0) await new $RefParser().bundle(url as string, document, options).catch(ignore)
  return { needs: [...needs], unread: [...unread] }
}
