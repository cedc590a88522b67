import { type Field, isEqual, isFileValue, isNumber, isObject, type Json, mapValues, parseJson } from '@skein/flow'

/** A field that edits this value and keeps its shape. A list of unlike members is edited as JSON. */
export function fieldOfValue(value: Json): Field {
  if (value === null) return { type: 'any' }
  if (isFileValue(value)) return { type: 'file' }
  if (isObject(value)) {
    return Object.keys(value).length > 0
      ? { type: 'object', fields: mapValues(value, fieldOfValue) }
      : { type: 'object' }
  }
  if (Array.isArray(value)) {
    const [items, ...others] = value.map(fieldOfValue)
    return items && others.every((other) => isEqual(other, items)) ? { type: 'array', items } : { type: 'array' }
  }
  if (isNumber(value)) return { type: 'number' }
  return { type: typeof value === 'string' ? 'string' : 'boolean' }
}

/** What a member just added to a list holds. */
export function blankOf(field: Field): Json {
  if (field.default !== undefined) return field.default
  if (field.type === 'object') return {}
  if (field.type === 'array') return []
  if (field.type === 'string' && !field.enum) return ''
  return field.type === 'boolean' ? false : null
}

/** What was typed, read as JSON. Other text stays text, so that the check of the form can say what is wrong with it. */
export function readTyped(text: string): Json | undefined {
  if (text.trim() === '') return undefined
  try {
    return parseJson(text)
  } catch {
    return text
  }
}
