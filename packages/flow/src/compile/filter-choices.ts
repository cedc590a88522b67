import type { FilterParameter } from '../filters/definition.ts'
import { mayBe } from '../filters/shapes.ts'
import { FILTERS, filterNamed } from '../filters/table.ts'
import { type Json, own } from '../json.ts'
import type { FilterCall } from '../references/parse.ts'
import { ANY, type Type, typeOfValue } from '../types/type.ts'
import { typeOfCall } from './filter-call.ts'
import { fieldsOfType } from './reference-types.ts'

/** A filter that fits, with arguments that would do, and the type that it then gives. */
export type FilterChoice = { name: string; args: Json[]; type: Type }

/** What to offer for the argument that follows `earlier`, in a call of a filter on a value of this type. */
export function argumentChoices(name: string, input: Type, earlier: (Json | undefined)[]): Json[] {
  const { parameters = [], members } = filterNamed(name) ?? {}
  const parameter = parameters[earlier.length]
  const fields = fieldsOfType(input.items ?? ANY) ?? {}
  if (parameter?.namesField) return Object.keys(fields).filter((key) => mayBe(fields[key] ?? ANY, members))
  const named = earlier[parameters.findIndex(({ namesField }) => namesField)]
  const field = typeof named === 'string' ? own(fields, named) : undefined
  if (field) return field.enum ?? (field.type === 'boolean' ? [true, false] : [])
  return parameter?.suggestions ?? []
}

/** The filters that can take a value of this type, in the order of the table. */
export function filterChoices(input: Type): FilterChoice[] {
  const member = input.items ?? ANY
  return Object.entries(FILTERS).flatMap(([name, { parameters = [], members }]) => {
    const isNeeded = ({ optional, namesField }: FilterParameter) => !optional || (namesField && !mayBe(member, members))
    const args: Json[] = []
    for (const { namesField, suggestions } of parameters.filter(isNeeded))
      args.push(argumentChoices(name, input, args)[0] ?? (namesField ? (suggestions[0] ?? null) : null))
    const call: FilterCall = { name, args: args.map((value) => ({ value, range: [0, 0] })), range: [0, 0] }
    let fits = true
    const type = typeOfCall(call, input, args.map(typeOfValue), () => {
      fits = false
    })
    return fits ? [{ name, args, type }] : []
  })
}
