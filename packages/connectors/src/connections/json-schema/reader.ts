import { isNumber, isObject, type Json, type JsonObject } from '@skein/flow'
import { allOf, anyOf } from './combine.ts'
import { valueOfRef } from './pointer.ts'
import { type LazyShape, type Shape, UNKNOWN, UNSTATED } from './shape.ts'

const TYPES = new Set(['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'])
/** Each of these lets an object hold keys that `properties` does not name. */
const OPENING_KEYWORDS = [
  'additionalProperties',
  'unevaluatedProperties',
  'patternProperties',
  'dependentSchemas',
  'dependencies',
  'then',
  'else',
  '$dynamicRef',
  '$recursiveRef',
]
/** How many schemas may be read to learn of one value. It keeps a chain of references off the stack's end. */
const MOST_NESTED = 100

/** Reads the schemas of one document, in any draft of JSON Schema or OpenAPI's dialects. Nothing in them is an error. */
export class SchemaReader {
  readonly #root: Json
  readonly #shapes = new WeakMap<JsonObject, Shape>()
  readonly #reading = new Set<JsonObject>()

  constructor(root: Json) {
    this.#root = root
  }

  shapeOf(schema: Json | undefined): Shape {
    if (!isObject(schema)) return UNSTATED
    const known = this.#shapes.get(schema)
    if (known) return known
    // A pet is a cat or a dog, and each of those is a pet.
    if (this.#reading.has(schema) || this.#reading.size >= MOST_NESTED) {
      const own = this.#ownShape(schema)
      return schema.allOf || schema.$ref || !own.properties ? { ...own, open: true } : own
    }
    this.#reading.add(schema)
    const shape = this.#wholeShape(schema)
    this.#reading.delete(schema)
    this.#shapes.set(schema, shape)
    return shape
  }

  #wholeShape(schema: JsonObject): Shape {
    const { $ref } = schema
    const target = typeof $ref === 'string' ? valueOfRef(this.#root, $ref) : undefined
    const referred = typeof $ref === 'string' ? [target === undefined ? UNKNOWN : this.shapeOf(target)] : []
    if (referred[0] && Object.keys(schema).length === 1) return referred[0]
    const shapesOf = (schemas: Json | undefined) => listIn(schemas).map((part) => this.shapeOf(part))
    const choices = [schema.oneOf, schema.anyOf].map(shapesOf).filter((shapes) => shapes.length > 0)
    return allOf([this.#ownShape(schema), ...referred, ...shapesOf(schema.allOf), ...choices.map(anyOf)])
  }

  #ownShape(schema: JsonObject): Shape {
    const { description, title, properties, items } = schema
    const values = choicesIn(schema)
    const types = typesIn(schema, values)
    const { type, nullable, isVaried, alternatives } = anyOf(types.map((one) => ({ type: one })))
    const choices = values?.filter((value) => value !== null) ?? []
    // Documents list texts under `type: integer`, and give `items` to an object. Either may be the slip.
    const isContradicted =
      choices.some((value) => !fitsType(value, type)) || (type === 'object' && !!items && !properties)
    const members = Object.entries(isObject(properties) ? properties : {}).filter(([, member]) => member !== false)
    const marksItself = ([, member]: [string, Json]) => isObject(member) && member.required === true
    const required = [...listIn(schema.required), ...members.filter(marksItself).map(([name]) => name)]
    return {
      type: isContradicted ? 'any' : type,
      isVaried: isVaried || isContradicted,
      alternatives,
      nullable: nullable || schema.nullable === true || schema['x-nullable'] === true || values?.includes(null),
      enum:
        choices.length > 0 && choices.every(isExactScalar) && !isContradicted && !isExtensible(schema)
          ? [...new Set(choices)]
          : undefined,
      default: isExactScalar(schema.default) ? schema.default : undefined,
      description: [description, type === 'object' ? null : title].find((text) => typeof text === 'string'),
      isBinary: type === 'string' && isBinary(schema),
      readOnly: schema.readOnly === true,
      writeOnly: schema.writeOnly === true,
      items: isObject(items) && !schema.prefixItems ? this.#later(items) : undefined,
      properties: members.length > 0 ? new Map(members.map(([name, one]) => [name, this.#later(one)])) : undefined,
      required: new Set(required.filter((name) => typeof name === 'string')),
      open: OPENING_KEYWORDS.some((keyword) => schema[keyword]) || hasUnlistedSubtypes(schema),
    }
  }

  #later(schema: Json): LazyShape {
    return () => this.shapeOf(schema)
  }
}

/** A large number that is no `bigint` was rounded, and YAML's anchors can make an object of any size. */
const isExactScalar = (value: Json | undefined) =>
  typeof value === 'number' ? Math.abs(value) <= Number.MAX_SAFE_INTEGER : typeof value !== 'object'

const listIn = (value: Json | undefined) => (Array.isArray(value) ? value : [])

function choicesIn(schema: JsonObject): Json[] | undefined {
  if (schema.const !== undefined) return [schema.const]
  // Documents put the choices of a list's members on the list.
  return Array.isArray(schema.enum) && schema.type !== 'array' ? schema.enum : undefined
}

function typesIn(schema: JsonObject, values: Json[] | undefined): Shape['type'][] {
  const written = [schema.type ?? []].flat().map((name) => (name === 'file' ? 'string' : name))
  if (written.length > 0) return written.map((name) => (TYPES.has(name as string) ? (name as Shape['type']) : 'any'))
  if (schema.properties || isObject(schema.additionalProperties)) return ['object']
  if (schema.items) return ['array']
  if (values?.length) return [...new Set(values.map(typeOfJson))]
  return isBinary(schema) ? ['string'] : []
}

function typeOfJson(value: Json): Shape['type'] {
  if (value === null) return 'null'
  if (isNumber(value)) return typeof value === 'bigint' || Number.isInteger(value) ? 'integer' : 'number'
  return Array.isArray(value) ? 'array' : (typeof value as 'string' | 'boolean' | 'object')
}

export const fitsType = (value: Json, type: Shape['type']) =>
  type === 'any' || type === typeOfJson(value) || (type === 'number' && isNumber(value))

const isBinary = ({ type, format, contentMediaType, contentEncoding }: JsonObject) =>
  type === 'file' ||
  format === 'binary' ||
  (typeof contentMediaType === 'string' && !contentEncoding && !/^text\/|json$/.test(contentMediaType))

/** Azure's way to say that other values may come. */
const isExtensible = ({ 'x-ms-enum': options }: JsonObject) => isObject(options) && options.modelAsString === true

const hasUnlistedSubtypes = ({ discriminator, oneOf, anyOf }: JsonObject) => !!discriminator && !oneOf && !anyOf
