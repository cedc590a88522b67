import type { Json } from '../json.ts'
import { describeValue } from '../types/conform.ts'
import type { FilterLimits, FilterParameter } from './definition.ts'
import { fieldOfEach } from './lists.ts'
import { invalid, oneOf, severalOf, shapeOfValue } from './shapes.ts'
import { fieldArgumentOf, filterNamed, signatureOf, takesArguments } from './table.ts'

function checkArgument(filter: string, { name, takes, nullable, fault }: FilterParameter, value: Json): void {
  if (value === null ? !nullable : takes && shapeOfValue(value) !== takes)
    throw invalid(`${filter} takes ${takes ? oneOf([takes]) : 'a value'} as ${name}, not ${describeValue(value)}`)
  const found = value === null ? undefined : fault?.(value as never)
  if (found) throw invalid(`in ${filter}, ${found.message}`)
}

/** Why a value of the right shape will not do as the argument at this place. */
export function faultOfArgumentValue(filter: string, place: number, value: Json): string | undefined {
  const { takes, fault } = filterNamed(filter)?.parameters?.[place] ?? {}
  return value !== null && takes === shapeOfValue(value) ? fault?.(value as never)?.message : undefined
}

/** Makes the checks that the compiler could not make of a value whose type it did not know. */
export function applyFilter(name: string, input: Json, args: Json[], limits: FilterLimits): Json {
  const filter = filterNamed(name)
  if (!filter) throw invalid(`there is no filter ${name}`)
  if (!takesArguments(filter, args.length)) throw invalid(`${name} is written ${signatureOf(name)}`)
  if (input === null) return null
  const { on, members, parameters = [] } = filter
  if (on && !on.includes(shapeOfValue(input))) throw invalid(`${name} takes ${oneOf(on)}, not ${describeValue(input)}`)
  for (const [i, value] of args.entries()) checkArgument(name, parameters[i] as FilterParameter, value)
  if (members) {
    const held = fieldOfEach(input as Json[], args[fieldArgumentOf(name)] as string | undefined)
    const misfit = held.find((member) => member !== null && !members.includes(shapeOfValue(member)))
    if (misfit !== undefined) throw invalid(`${name} works on ${severalOf(members)}, not on ${describeValue(misfit)}`)
  }
  return filter.apply(input as never, args as never, limits)
}
