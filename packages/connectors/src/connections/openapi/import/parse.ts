import { isObject, type Json, type JsonObject, parseJson } from '@skein/flow'
import { YAMLException } from 'js-yaml'
import { JobRefusal } from '../../../threads/serve.ts'
import { parseYaml } from './yaml.ts'

export const unsound = (message: string) => new JobRefusal('invalid-input', message)

const notADescription = (what: string) =>
  unsound(`This is ${what}, not an OpenAPI description. Give one in OpenAPI 3 or Swagger 2, as JSON or YAML`)

export function parseJsonOrYaml(written: string): Json {
  const text = written.replace(/^\uFEFF/, '')
  const start = text.trimStart().slice(0, 2000)
  if (!start) throw unsound('The description is empty')
  if (start.startsWith('<')) throw notADescription(/<(!doctype html|html|body)/i.test(start) ? 'a web page' : 'XML')
  if (start.startsWith('#%RAML')) throw notADescription('RAML')
  if (start.startsWith('%PDF-')) throw notADescription('a PDF')
  if (start.includes('\0')) throw notADescription('a binary file, or text that is not in UTF-8')
  let faultOfJson: string | undefined
  try {
    if (/^[{[]/.test(start)) return parseJson(text)
  } catch (error) {
    // YAML may begin with a brace too.
    faultOfJson = (error as Error).message
  }
  try {
    return parseYaml(text)
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    const line = error.mark ? ` (line ${error.mark.line + 1})` : ''
    throw unsound(
      `The description is not valid ${faultOfJson ? `JSON: ${faultOfJson}` : `YAML: ${error.reason}`}${line}`,
    )
  }
}

/** Only the version is checked. Few real descriptions are valid throughout, and the rest of them is still of use. */
export function asDescription(value: Json): JsonObject {
  if (!isObject(value)) throw notADescription(Array.isArray(value) ? 'a list' : 'plain text')
  const version = value.openapi ?? value.swagger ?? value.swaggerVersion
  if (version === undefined || typeof version === 'object') throw notADescription(otherFormatOf(value))
  if (/^[23](\.|$)/.test(String(version))) return value
  const name = `${value.openapi === undefined ? 'Swagger' : 'OpenAPI'} ${String(version).slice(0, 20)}`
  throw unsound(`This description is in ${name}. Skein reads OpenAPI 3 and Swagger 2`)
}

function otherFormatOf(value: JsonObject): string {
  if (value.asyncapi) return 'AsyncAPI'
  if (value.discoveryVersion) return "a document of Google's Discovery Service"
  if (value.info && Array.isArray(value.item)) return 'a Postman collection'
  if (value.__schema || (isObject(value.data) && value.data.__schema)) return 'a GraphQL schema'
  if (value.$schema) return 'a JSON Schema'
  return 'an object without the key openapi or swagger'
}
