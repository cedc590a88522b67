import { createHash } from 'node:crypto'
import { unescape as unescapeUrl } from 'node:querystring'
import type { Message, ModelRequest, ToolCall } from '@skein/engine'
import { isObject, type Json, type JsonObject, stringifyJson } from '@skein/flow'
import { argumentsOf } from './call-arguments.ts'
import { mapSchema } from './map-schema.ts'
import { memoize } from './memoize.ts'
import type { TurnResult } from './turn.ts'

const PLAIN = /^[\w.-]{1,64}$/

/** The hash keeps apart names that differ only in what is dropped, and sets the result apart from any key of the data. */
function plainNameOf(name: string): string {
  const letters = name
    .normalize('NFKD')
    .replaceAll('ß', 'ss')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.-]+/g, '_')
  return `${letters.slice(0, 57)}_${createHash('sha256').update(name).digest('hex').slice(0, 6)}`
}

/** The schema with plain names, and those that changed by their real names. */
const withPlainParameters = memoize((parameters: JsonObject) => {
  const plain = new Map<string, string>()
  function rename(name: string): string {
    if (!PLAIN.test(name) && !plain.has(name)) plain.set(name, plainNameOf(name))
    return plain.get(name) ?? name
  }
  return { schema: mapSchema(parameters, (part) => renameInSchema(part, rename)), plain }
})

/** Renames the tools' parameters that Anthropic refuses, such as `größe`. `read` gives a reply the real names back. */
export function withPlainNames(request: ModelRequest) {
  const plain = new Map(request.tools.flatMap(({ parameters }) => [...withPlainParameters(parameters).plain]))
  if (plain.size === 0) return undefined

  const tools = request.tools.map((tool) => ({ ...tool, parameters: withPlainParameters(tool.parameters).schema }))
  const real = new Map([...plain].map(([name, plainName]) => [plainName, name]))
  const renameInMessage = (message: Message): Message =>
    message.role === 'assistant' ? { ...message, toolCalls: renameInCalls(message.toolCalls ?? [], plain) } : message
  return {
    request: { ...request, tools, messages: request.messages.map(renameInMessage) },
    read: (turn: TurnResult): TurnResult => ({ ...turn, toolCalls: renameInCalls(turn.toolCalls, real) }),
  }
}

function renameInSchema(part: JsonObject, rename: (name: string) => string): JsonObject {
  const { properties, required, $ref } = part
  // The model must still know a parameter by the name that the prompt and the errors use.
  const property = ([name, schema]: [string, Json]) => {
    if (rename(name) === name || !isObject(schema)) return [rename(name), schema]
    return [rename(name), { ...schema, description: `This is "${name}". ${schema.description ?? ''}`.trim() }]
  }
  return {
    ...part,
    ...(isObject(properties) && { properties: Object.fromEntries(Object.entries(properties).map(property)) }),
    ...(Array.isArray(required) && { required: required.map((name) => rename(String(name))) }),
    ...(typeof $ref === 'string' && {
      $ref: $ref.replace(/(?<=\/properties\/)[^/]+/g, (segment) => rename(nameInPointer(segment))),
    }),
  }
}

const nameInPointer = (segment: string) => unescapeUrl(segment).replaceAll('~1', '/').replaceAll('~0', '~')

function renameInCalls(calls: ToolCall[], names: Map<string, string>): ToolCall[] {
  function renameKeys(value: Json): Json {
    if (Array.isArray(value)) return value.map(renameKeys)
    if (!isObject(value)) return value
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [names.get(key) ?? key, renameKeys(member)]))
  }
  return calls.map((call) => {
    const given = argumentsOf(call)
    return given ? { ...call, arguments: stringifyJson(renameKeys(given)) } : call
  })
}
