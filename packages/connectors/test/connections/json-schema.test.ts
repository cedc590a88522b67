import { conform, nestsDeeperThan } from '@skein/flow'
import { expect, test } from 'vitest'
import { fieldsOfSchema, plainText, typeOfSchema } from '../../src/connections/json-schema/index.ts'

const [string, integer] = [{ type: 'string' }, { type: 'integer' }]
const object = (properties, required = Object.keys(properties), more = {}) => ({
  type: 'object',
  properties,
  required,
  ...more,
})
const ref = (name) => ({ $ref: `#/$defs/${name}` })
const fieldOf = (schema) => fieldsOfSchema(object({ v: schema })).v

test.each([
  ['nullable', { ...string, nullable: true }, { ...string, nullable: true }],
  ['a type or null', { type: ['integer', 'null'] }, { ...integer, nullable: true }],
  ['anyOf with null', { anyOf: [string, { type: 'null' }] }, { ...string, nullable: true }],
  ['two kinds of number', { oneOf: [integer, { type: 'number' }] }, { type: 'number' }],
  ['two types', { oneOf: [integer, string] }, { type: 'any' }],
  ['a choice under type: object', { type: 'object', oneOf: [integer, string] }, { type: 'any' }],
  ['choices alone', { enum: ['a', null] }, { ...string, enum: ['a'], nullable: true }],
  ['choices of another type', { ...integer, enum: ['1'] }, { type: 'any' }],
  ['choices or any text', { anyOf: [{ const: 'a' }, string] }, string],
  ['a tuple', { type: 'array', prefixItems: [integer], items: string }, { type: 'array' }],
  ['a map', { additionalProperties: string }, { type: 'object' }],
  ['bytes in JSON', { ...string, format: 'binary' }, string],
  ['a reference to another document', { $ref: 'other.json#/a' }, { type: 'any' }],
  ['a reference to itself', { $ref: '#' }, { type: 'any' }],
  ['nonsense', { type: 7, properties: [], allOf: 'a', required: 1, enum: {} }, { type: 'any' }],
])('%s is typed', (_, schema, type) => {
  expect(typeOfSchema(schema)).toEqual(type)
})

test('allOf joins objects, and a part that cannot be read leaves the object open', () => {
  const parts = [object({ a: string }), object({ b: integer }, []), { required: ['b'] }]
  expect(typeOfSchema({ allOf: parts })).toEqual({ type: 'object', fields: { a: string, b: integer } })
  expect(typeOfSchema({ allOf: [...parts, { $ref: 'other.json' }] }).open).toBe(true)
})

test('oneOf of objects allows the keys of each, and demands those of all', () => {
  const schema = { oneOf: [object({ kind: { const: 'a' }, a: string }), object({ kind: { const: 'b' }, b: integer })] }
  expect(fieldsOfSchema(schema)).toEqual({
    kind: { ...string, enum: ['a', 'b'] },
    a: { ...string, required: false },
    b: { ...integer, required: false },
  })
  expect(typeOfSchema(schema).mixed).toBe(true)
  expect(typeOfSchema(object({ a: string }, [], { oneOf: [object({ b: string }), { required: ['a'] }] })).open).toBe(
    true,
  )
})

test.each([
  ['pet', 'dog'],
  ['dog', 'pet'],
  ['cat', 'dog'],
])('subtypes that their parent lists keep their keys, reading %s before %s', (first, second) => {
  const $defs = {
    pet: object({ name: string }, ['name'], { oneOf: [ref('cat'), ref('dog')] }),
    cat: { allOf: [ref('pet'), object({ lives: integer })] },
    dog: { allOf: [ref('pet'), object({ bark: string })] },
  }
  const fields = fieldsOfSchema(object({ [first]: ref(first), [second]: ref(second) }, [], { $defs }))
  const dog = { name: 'Rex', bark: 'loud' }
  expect(conform({ dog }, fields, { unknownKeys: 'refuse', asGiven: true })).toEqual({ value: { dog }, misfits: [] })
})

test('a read-only property is not demanded, and a write-only one is not promised', () => {
  const schema = object({ id: { ...string, readOnly: true }, password: { ...string, writeOnly: true } })
  expect(fieldsOfSchema(schema)).toMatchObject({ id: { required: false }, password: string })
  expect(Object.keys(typeOfSchema(schema).fields)).toEqual(['id'])
})

test('only a required value is given its default', () => {
  const fields = fieldsOfSchema(
    object({ version: { enum: ['2'] }, size: { ...integer, default: 5 }, page: { ...integer, default: 1 } }, [
      'version',
      'size',
    ]),
  )
  expect(conform({}, fields, { unknownKeys: 'refuse', asGiven: true }).value).toEqual({ version: '2', size: 5 })
  expect(fields.page.description).toBe('Default: 1.')
})

test('a choice of types is told in words, and is left out when it has no value', () => {
  const address = { anyOf: [object({ city: string, zip: string }), { ...string, enum: ['none'] }] }
  expect(fieldOf(address).description).toBe('Either an object with city, zip, or "none".')
  const fields = fieldsOfSchema(object({ address }, []))
  expect(conform({ address: null }, fields, { unknownKeys: 'refuse', asGiven: true }).value).toEqual({})
})

test('near fields are typed however large the far ones are', () => {
  const names = Array.from({ length: 30 }, (_, i) => `n${i}`)
  const wide = object(Object.fromEntries(names.map((name) => [name, ref(name)])))
  const $defs = Object.fromEntries(names.map((name) => [name, { ...wide }]))
  const type = typeOfSchema(object({ far: ref('n0'), near: object({ id: string }) }, undefined, { $defs }))
  expect(type.fields.near.fields.id).toEqual(string)
  expect(JSON.stringify(type).match(/"type"/g).length).toBeLessThan(1000)
})

test('recursion and long chains end', () => {
  const tree = typeOfSchema(object({ name: string, children: { type: 'array', items: { $ref: '#' } } }))
  expect(tree.fields.children.items.fields.name).toEqual(string)
  expect(nestsDeeperThan(tree, 12)).toBe(false)
  const $defs = Object.fromEntries(Array.from({ length: 20_000 }, (_, i) => [i, { allOf: [ref(i + 1), ref(i + 1)] }]))
  expect(typeOfSchema({ ...ref(0), $defs })).toEqual({ type: 'any' })
})

test('a description is short plain text', () => {
  expect(plainText('<p>Use <code>a &amp; b</code>.</p><p>See [this](http://x).</p>', 99)).toBe('Use a & b. See this.')
  expect(plainText('Send\n`Bearer <token>`', 99)).toBe('Send `Bearer <token>`')
  expect(plainText('The first sentence. And a second one', 30)).toBe('The first sentence.')
})

test('a choice of one type or the empty text has that type in an input, and is any in a result', () => {
  const orEmpty = (schema) => ({ description: 'Where.', anyOf: [schema, { ...string, enum: [''] }] })
  const address = orEmpty(object({ city: string }))
  expect(fieldOf(address)).toMatchObject({ type: 'object', fields: { city: string }, orEmpty: true })
  expect(typeOfSchema(address).type).toBe('any')
  expect(fieldOf(orEmpty({ oneOf: [integer, object({})] })).type).toBe('any')
  const fits = (v) => conform({ v }, { v: fieldOf(orEmpty(integer)) }, { unknownKeys: 'refuse' }).misfits.length === 0
  expect([5, '', 'x'].map(fits)).toEqual([true, true, false])
})
