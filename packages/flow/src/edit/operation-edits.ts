// What choosing an operation does to a step or a tool.
import type { Operation } from '../connections/operation.ts'
import { type Fields, isRequired } from '../document/fields.ts'
import { toName } from '../document/names.ts'
import { isObject, type Json, type JsonObject, own, type Path } from '../json.ts'
import { wordsOf } from '../search-terms.ts'
import { fits } from '../types/fit.ts'
import type { Type } from '../types/type.ts'

const ARTICLES = ['a', 'an', 'the']
const PREPOSITIONS = ['to', 'for', 'in', 'into', 'on', 'by', 'with', 'from', 'as', 'over']
const LONGEST_SUMMARY = 6
const MOST_WORDS = 4

/** `create_refund` from "Create a refund". A long summary makes a poor name, so the end of its own is taken then. */
export function nameForOperation({ name, summary }: Pick<Operation, 'name' | 'summary'>): string {
  const said = wordsOf(summary).filter((word) => !ARTICLES.includes(word))
  const end = said.findIndex((word, i) => i > 1 && PREPOSITIONS.includes(word))
  const short = end < 0 ? said : said.slice(0, end)
  const isFit = short.length > 0 && short.length <= MOST_WORDS && said.length <= LONGEST_SUMMARY
  return toName((isFit ? short : wordsOf(name).slice(1 - MOST_WORDS)).join('_'), 'action')
}

/** What has a place among `fields` and is of a type that fits there. `typeOf` is given a path within the input. */
export function inputThatFits(
  input: JsonObject,
  fields: Fields,
  typeOf: (value: Json, path: Path) => Type,
): JsonObject {
  const kept = Object.entries(input).flatMap(([key, value]): [string, Json][] => {
    const field = own(fields, key)
    if (!field) return []
    if (!isObject(value)) return fits(typeOf(value, [key]), field) ? [[key, value]] : []
    if (!field.fields) return field.type === 'object' || field.type === 'any' ? [[key, value]] : []
    const parts = inputThatFits(value, field.fields, (part, path) => typeOf(part, [key, ...path]))
    return Object.keys(parts).length > 0 ? [[key, parts]] : []
  })
  return Object.fromEntries(kept)
}

/** With each required object begun, since a call needs it even where all of its parts are optional. */
export function withRequiredObjects(input: JsonObject, fields: Fields): JsonObject {
  const objects = Object.entries(fields).flatMap(([key, field]): [string, Json][] => {
    const value = own(input, key) ?? (isRequired(field) ? {} : undefined)
    return field.fields && isObject(value) ? [[key, withRequiredObjects(value, field.fields)]] : []
  })
  return { ...input, ...Object.fromEntries(objects) }
}
