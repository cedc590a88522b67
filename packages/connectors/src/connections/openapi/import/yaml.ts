import { type Json, wholeNumber } from '@skein/flow'
import { CORE_SCHEMA, floatCoreTag, intCoreTag, load, mapTag, mergeTag } from 'js-yaml'

/** A number such as `1.0` or `007`, until it is known whether a schema means it as a text. */
class WrittenNumber {
  constructor(
    readonly value: number | bigint,
    readonly text: string,
  ) {}
}

const keepingText = (tag: typeof intCoreTag) => ({
  ...tag,
  resolve(...given: Parameters<typeof tag.resolve>) {
    const [text] = given
    const read = tag.resolve(...given)
    if (typeof read !== 'number') return read
    const value = /^-?\d+$/.test(text) ? wholeNumber(text) : read
    return String(value) === text ? value : new WrittenNumber(value, text)
  },
})

const asText = (value: unknown) =>
  value instanceof WrittenNumber ? value.text : typeof value === 'object' ? value : String(value)

const mapWithTextKeys: typeof mapTag = {
  ...mapTag,
  addPair: (map, key, value) => mapTag.addPair(map, asText(key), value),
}

const OPTIONS = {
  schema: CORE_SCHEMA.withTags(mergeTag, keepingText(intCoreTag), keepingText(floatCoreTag), mapWithTextKeys),
  // The last of two equal keys counts, as in JSON.
  json: true,
  maxDepth: 500,
  maxTotalMergeKeys: 1_000_000,
}

/** A whole number keeps its digits, and the values of a schema of `type: string` are texts, with or without quotes. */
export function parseYaml(text: string): Json {
  const top: Record<string, unknown> = { document: load(text, OPTIONS) }
  // A set, since anchors let one object stand in many places, and within itself.
  const holders = new Set([top])
  for (const holder of holders) {
    if (isTextSchema(holder)) readValuesAsText(holder)
    for (const [key, member] of Object.entries(holder)) {
      if (member instanceof WrittenNumber) holder[key] = member.value
      else if (typeof member === 'object' && member !== null) holders.add(member as typeof top)
    }
  }
  return top.document as Json
}

const isTextSchema = ({ type }: Record<string, unknown>) =>
  Array.isArray(type) ? type.length === 2 && type.includes('string') && type.includes('null') : type === 'string'

function readValuesAsText(schema: Record<string, unknown>): void {
  for (const key of ['default', 'const']) if (key in schema) schema[key] = asText(schema[key])
  if (Array.isArray(schema.enum)) schema.enum = schema.enum.map(asText)
}
