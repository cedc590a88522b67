// Types as a model reads them: `{ id: string, total: number?, state: ("open" | "paid") }[]`.
import {
  type Fields,
  isRequired,
  mapValues,
  own,
  type Signature,
  stringifyJson,
  type Type,
  typeOfField,
} from '@skein/flow'

const MOST_CHOICES = 12
const MOST_FIELDS = 40
const DEEPEST = 5

export const shortened = (text: string, most: number) => {
  const line = text.trim().replace(/\s+/g, ' ')
  return line.length > most ? `${line.slice(0, most)}…` : line
}

/** The first `most`, and how many more there are. */
export const someOf = (all: readonly string[], most: number) =>
  all.length > most ? [...all.slice(0, most), `… ${all.length - most} more`] : [...all]

function written(type: Type, depth: number): string {
  const mark = type.nullable ? '?' : ''
  if (type.enum) {
    const choices = type.enum.map((choice) => shortened(stringifyJson(choice), 40))
    return choices.length > 1 ? `(${someOf(choices, MOST_CHOICES).join(' | ')})${mark}` : type.type + mark
  }
  if (type.items) return `${written(type.items, depth)}[]${mark}`
  const fields = Object.entries(type.fields ?? {})
  if (fields.length === 0) return (type.fields && !type.open ? '{}' : type.type) + mark
  if (depth === 0) return `{…}${mark}`
  const members = fields.map(([name, field], i) => (i < MOST_FIELDS ? `${name}: ${written(field, depth - 1)}` : ''))
  return `{ ${someOf(members, MOST_FIELDS).join(', ')} }${mark}`
}

/** As deep as fits into `most` characters. What lies deeper is `{…}`. */
export function typeInBrief(type: Type, most = 300): string {
  for (let depth = DEEPEST; depth > 1; depth--) {
    const text = written(type, depth)
    if (text.length <= most) return text
  }
  const text = written(type, 1)
  const lastWhole = text.lastIndexOf(', ', most)
  return text.length > most && lastWhole > 0 ? `${text.slice(0, lastWhole)}, … }` : shortened(text, most)
}

/** `?` marks an input that may be left out. */
export const typesOfInputs = (inputs: Fields): Record<string, Type> =>
  mapValues(inputs, (field) => ({ ...typeOfField(field), nullable: !isRequired(field) }))

/** By name, the first few. */
export function typesInBrief(types: Record<string, Type>, most?: number): Record<string, string> {
  const all = Object.entries(types)
  const shown = all.slice(0, MOST_FIELDS).map(([name, type]) => [name, typeInBrief(type, most)])
  return Object.fromEntries(all.length > MOST_FIELDS ? [...shown, ['…', `${all.length - MOST_FIELDS} more`]] : shown)
}

/** With defaults and descriptions. Those that must be given come first, so that none of them is left out. */
export function inputsInDetail(inputs: Fields): Record<string, string> {
  const sorted = Object.entries(inputs).sort(([, a], [, b]) => Number(isRequired(b)) - Number(isRequired(a)))
  return mapValues(typesInBrief(typesOfInputs(Object.fromEntries(sorted)), 600), (type, name) => {
    const { default: fallback, description } = own(inputs, name) ?? {}
    const typed = fallback === undefined ? type : `${type} = ${shortened(stringifyJson(fallback), 60)}`
    return description ? `${typed}; ${shortened(description, 120)}` : typed
  })
}

export const signatureInBrief = ({ inputs, outputs }: Signature) => ({
  inputs: typesInBrief(typesOfInputs(inputs)),
  outputs: typesInBrief(outputs.fields ?? {}),
})
