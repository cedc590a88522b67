import { isNumber, type Json } from '../json.ts'
import { ValueError } from '../references/value-error.ts'
import { isNumeric, type Type } from '../types/type.ts'
import type { Shape } from './definition.ts'

const WORDS: Record<Shape, [one: string, several: string]> = {
  list: ['a list', 'lists'],
  text: ['text', 'texts'],
  number: ['a number', 'numbers'],
  boolean: ['a boolean', 'booleans'],
  object: ['an object', 'objects'],
}

export const oneOf = (shapes: Shape[]) => shapes.map((shape) => WORDS[shape][0]).join(' or ')
export const severalOf = (shapes: Shape[]) => shapes.map((shape) => WORDS[shape][1]).join(' or ')

export function shapeOfValue(value: NonNullable<Json>): Shape {
  if (Array.isArray(value)) return 'list'
  if (isNumber(value)) return 'number'
  return typeof value === 'string' ? 'text' : typeof value === 'boolean' ? 'boolean' : 'object'
}

/** Nothing for `any` and `null`, which every filter takes. */
export function shapeOfType(known: Type): Shape | undefined {
  const { type } = known
  if (type === 'any' || type === 'null') return undefined
  if (isNumeric(known)) return 'number'
  return type === 'array' ? 'list' : type === 'string' ? 'text' : type === 'boolean' ? 'boolean' : 'object'
}

/** Whether a value of this type may be one of the shapes. Without them, anything is. */
export function mayBe(type: Type, shapes: Shape[] | undefined): boolean {
  const shape = shapeOfType(type)
  return !shape || !shapes || shapes.includes(shape)
}

export const invalid = (message: string) => new ValueError('invalid-input', message)
