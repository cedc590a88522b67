// Where a combination cannot be said exactly, these give a wider shape, never a narrower one.
import { isEqual, type Json } from '@skein/flow'
import { type LazyShape, lazy, type Shape, UNSTATED } from './shape.ts'

type Combine = (shapes: Shape[]) => Shape

/** `allOf`. The first description and default count. */
export function allOf(shapes: Shape[]): Shape {
  if (shapes.length <= 1) return shapes[0] ?? UNSTATED
  const typed = shapes.filter(({ type }) => type !== 'any')
  const type = commonType(typed)
  const marks = {
    description: shapes.find((shape) => shape.description)?.description,
    default: shapes.find((shape) => shape.default !== undefined)?.default,
    nullable: shapes.some((shape) => shape.nullable),
    readOnly: shapes.some((shape) => shape.readOnly),
    writeOnly: shapes.some((shape) => shape.writeOnly),
    open: shapes.some((shape) => shape.open),
    required: new Set(shapes.flatMap(({ required = [] }) => [...required])),
  }
  // Documents write `type: object` beside a choice of a text or a list, and mean the choice.
  const isVaried = shapes.some((shape) => shape.isVaried) || (type === 'any' && typed.length > 0)
  if (isVaried)
    return { type: 'any', ...marks, isVaried, alternatives: shapes.find((one) => one.alternatives)?.alternatives }
  const choices = typed.flatMap((shape) => (shape.enum ? [shape.enum] : []))
  const shared = choices[0]?.filter((value) => choices.every((others) => includes(others, value)))
  return {
    type,
    ...marks,
    enum: shared?.length ? shared : undefined,
    isBinary: typed.some((shape) => shape.isBinary),
    orEmpty: typed.some((shape) => shape.orEmpty),
    mixed: typed.some((shape) => shape.mixed),
    items: combined(
      typed.flatMap(({ items }) => items ?? []),
      allOf,
    ),
    properties: combinedProperties(typed, allOf),
  }
}

/** `anyOf`, `oneOf`, and a list of types. */
export function anyOf(shapes: Shape[]): Shape {
  const choices = shapes.filter(({ type }) => type !== 'null')
  const nullable = shapes.some((shape) => shape.nullable || shape.type === 'null')
  const [first] = choices
  if (!first) return shapes[0] ?? UNSTATED
  if (choices.length === 1) return { ...first, nullable }
  const type = commonType(choices)
  const open = choices.some((shape) => shape.open)
  if (type === 'any') {
    const others = choices.filter((shape) => !isEqual(shape.enum, ['']))
    const rest = others.length < choices.length ? anyOf(others) : UNSTATED
    if (rest.type !== 'any') return { ...rest, nullable, orEmpty: true }
    const typed = choices.filter((shape) => shape.type !== 'any')
    const isVaried = choices.some((shape) => shape.isVaried) || (typed.length > 0 && commonType(typed) === 'any')
    const alternatives = isVaried && typed.length === choices.length ? choices : undefined
    return { type, nullable, isVaried, alternatives, open: open || choices.some((shape) => shape.properties) }
  }
  const properties = combinedProperties(choices, anyOf)
  const isInEach = (name: string) => choices.every((shape) => shape.required?.has(name))
  const binaries = choices.filter((shape) => shape.isBinary).length
  if (binaries > 0 && binaries < choices.length) return { type: 'any', nullable, isVaried: true }
  return {
    type,
    nullable,
    description: choices.every((shape) => shape.description === first.description) ? first.description : undefined,
    enum: choices.every((shape) => shape.enum) ? [...new Set(choices.flatMap((shape) => shape.enum ?? []))] : undefined,
    isBinary: binaries > 0,
    orEmpty: choices.some((shape) => shape.orEmpty),
    readOnly: choices.every((shape) => shape.readOnly),
    writeOnly: choices.every((shape) => shape.writeOnly),
    items: choices.every(({ items }) => items)
      ? combined(
          choices.flatMap(({ items }) => items ?? []),
          anyOf,
        )
      : undefined,
    properties,
    required: new Set([...(first.required ?? [])].filter(isInEach)),
    open: open || (type === 'object' && choices.some((shape) => !shape.properties)),
    mixed: choices.some((shape) => shape.mixed || shape.properties?.size !== properties?.size),
  }
}

const includes = (values: Json[], wanted: Json) => values.some((value) => isEqual(value, wanted))

function commonType(shapes: Shape[]): Shape['type'] {
  const types = new Set(shapes.map(({ type }) => type))
  if (types.has('number')) types.delete('integer')
  const [only = 'any'] = types
  return types.size > 1 ? 'any' : only
}

function combined(parts: LazyShape[], combine: Combine): LazyShape | undefined {
  const distinct = [...new Set(parts)]
  if (distinct.length <= 1) return distinct[0]
  return lazy(() => combine([...new Set(distinct.map((part) => part()))]))
}

function combinedProperties(shapes: Shape[], combine: Combine): Shape['properties'] {
  const all = shapes.flatMap(({ properties }) => (properties ? [properties] : []))
  if (all.length <= 1) return all[0]
  const parts = new Map<string, LazyShape[]>()
  for (const properties of all) {
    for (const [name, part] of properties) parts.get(name)?.push(part) ?? parts.set(name, [part])
  }
  return new Map([...parts].map(([name, some]) => [name, combined(some, combine) as LazyShape]))
}
