// Joins what a schema says of each setting with the words for it.
import * as z from 'zod'
import { conditionSchema } from '../document/conditions.ts'
import { fieldSchema, fieldsSchema } from '../document/fields.ts'
import { originalNamesSchema } from '../document/original-names.ts'
import { mappingSchema, templateSchema } from '../document/primitives.ts'
import { commonSettings } from '../document/step-settings.ts'
import { type Json, own } from '../json.ts'
import { KINDS, stepSchema } from '../kinds/index.ts'
import { toolSchema } from '../tools/index.ts'
import type { SettingWords } from './words.ts'

export type Setting = {
  name: string
  /** Such as `text`, `list of tools` or `get | set | addNew`. */
  type: string
  required: boolean
  default?: Json
  /** Set on a kind's own setting whose whole value is a template. */
  takesReferences?: true
  says: string
  within: Setting[]
}

type Schema = z.core.$ZodType
type Shape = Record<string, Schema>

/** The guide explains these once, and not within each setting that takes one. */
const NAMED = new Map<Schema, string>([
  [templateSchema, 'any value'],
  [mappingSchema, 'map, or one reference to an object'],
  [conditionSchema, 'condition'],
  [fieldsSchema, 'fields'],
  [fieldSchema, 'field'],
  [toolSchema, 'tool'],
  [stepSchema, 'step'],
  [KINDS.group.schema.shape.steps, 'list of steps'],
  [commonSettings.when.unwrap(), 'arm, { any: [arms] } or { all: [arms] }'],
  [originalNamesSchema, 'map'],
])

const plural = (type: string) => (type.includes('|') ? type : `${type}s`)

/** The type in words, and the objects within it whose keys are settings too. */
function read(schema: Schema): { type: string; shapes: Shape[] } {
  const plain = (type: string) => ({ type, shapes: [] })
  const named = NAMED.get(schema)
  if (named) return plain(named)
  if (schema instanceof z.ZodOptional) return read(schema.unwrap())
  if (schema instanceof z.ZodPipe) return read(schema.out)
  if (schema instanceof z.ZodString) return plain('text')
  if (schema instanceof z.ZodBoolean) return plain('true | false')
  if (schema instanceof z.ZodNumber) return plain(schema.format === 'safeint' ? 'whole number' : 'number')
  if (schema instanceof z.ZodEnum) return plain(schema.options.join(' | '))
  if (schema instanceof z.ZodLiteral) return plain([...schema.values].join(' | '))
  if (schema instanceof z.ZodObject) return { type: 'object', shapes: [schema.shape] }
  if (schema instanceof z.ZodArray || schema instanceof z.ZodRecord) {
    const [holder, member] = schema instanceof z.ZodArray ? ['list', schema.element] : ['map', schema.valueType]
    const { type, shapes } = read(member)
    return { type: member === templateSchema ? holder : `${holder} of ${plural(type)}`, shapes }
  }
  if (schema instanceof z.ZodUnion) {
    const options = schema.options.map(read)
    return {
      type: [...new Set(options.map(({ type }) => type))].join(' or '),
      shapes: options.flatMap(({ shapes }) => shapes),
    }
  }
  throw new Error(`The guide has no words for a schema of the type ${schema._zod.def.type}`)
}

/** Several shapes are the choices of a union. Throws unless the words name exactly the settings that there are. */
export function describeSettings(shapes: Shape[], words: Record<string, SettingWords>, owner: string): Setting[] {
  const merged: Shape = Object.assign({}, ...shapes)
  const stale = Object.keys(words).find((name) => !own(merged, name))
  if (stale) throw new Error(`The guide has words for ${owner}.${stale}, which is no setting`)
  return Object.entries(merged).map(([name, schema]) => {
    const said = own(words, name)
    if (!said) throw new Error(`The guide has no words for ${owner}.${name}`)
    const { within = {}, ...told } = typeof said === 'string' ? { says: said } : said
    const { type, shapes: inner } = read(schema)
    const required = shapes.every((shape) => name in shape && !(shape[name] instanceof z.ZodOptional))
    return { name, type, required, ...told, within: describeSettings(inner, within, `${owner}.${name}`) }
  })
}
