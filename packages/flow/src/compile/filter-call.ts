import type { FilterDefinition, FilterParameter } from '../filters/definition.ts'
import { mayBe, oneOf, severalOf, shapeOfType } from '../filters/shapes.ts'
import { FILTERS, fieldArgumentOf, filterNamed, signatureOf, takesArguments } from '../filters/table.ts'
import { own } from '../json.ts'
import { advice, likelyMeant } from '../nearest.ts'
import { type FilterArgument, type FilterCall, formatFilter } from '../references/parse.ts'
import { article } from '../types/conform.ts'
import { ANY, describeType, NULL, orNull, type Type } from '../types/type.ts'
import { fieldsOfType, type ReferenceProblem } from './reference-types.ts'

type Report = (problem: ReferenceProblem) => void

/** What other template languages call them. */
const OTHER_NAMES: Record<string, string> = {
  length: 'count',
  len: 'count',
  size: 'count',
  map: 'pluck',
  filter: 'where',
  limit: 'take',
  slice: 'take',
  distinct: 'unique',
  uniq: 'unique',
  lowercase: 'lower',
  downcase: 'lower',
  uppercase: 'upper',
  upcase: 'upper',
  strip: 'trim',
  add: 'plus',
  subtract: 'minus',
  multiply: 'times',
  divide: 'over',
  format: 'date',
  string: 'text',
  int: 'number',
  float: 'number',
  tojson: 'json',
}

const inWords = (type: Type) =>
  type.type === 'null' ? 'null' : article(describeType({ ...type, nullable: false }).replace(/^array$/, 'list'))

function unknownFilter({ name, range: [start] }: FilterCall): ReferenceProblem {
  const meant = own(OTHER_NAMES, name.toLowerCase()) ?? likelyMeant(name, Object.keys(FILTERS))
  const range: FilterCall['range'] = [start, start + name.length]
  const hint = meant ? ` Did you mean ${meant}?` : name === 'default' ? ' Write ?? before a fallback.' : ''
  const message = `There is no filter ${name}.${hint}`
  return { code: 'bad-reference', message, range, ...(meant && { fix: { range, text: meant } }) }
}

function wrongCount({ name, args, range }: FilterCall, { parameters = [] }: FilterDefinition): ReferenceProblem {
  const wanted = parameters.filter(({ optional }, i) => !optional || i < args.length)
  const text = formatFilter({ name, args: wanted.map((one, i) => args[i] ?? { value: one.suggestions[0] ?? null }) })
  const rule = parameters.length > 0 ? `is written ${signatureOf(name)}` : 'takes no arguments'
  return { code: 'bad-reference', message: `${name} ${rule}. Did you mean ${text}?`, range, fix: { range, text } }
}

function faultOfArgument(
  filter: string,
  { name, takes, nullable, fault }: FilterParameter,
  argument: FilterArgument,
  type: Type,
): ReferenceProblem | undefined {
  const { range } = argument
  if (takes && (type.type === 'null' ? !nullable : !mayBe(type, [takes])))
    return {
      code: 'type-mismatch',
      message: `${filter} takes ${oneOf([takes])} as ${name}, not ${inWords(type)}`,
      range,
    }
  const found = 'value' in argument && argument.value !== null ? fault?.(argument.value as never) : undefined
  if (!found) return undefined
  const fix = found.meant === undefined ? undefined : { range, text: JSON.stringify(found.meant) }
  const message = `In ${filter}, ${found.message}${fix ? `. Did you mean ${fix.text}?` : ''}`
  return { code: 'type-mismatch', message, range, ...(fix && { fix }) }
}

function typeOfMemberField({ name, args, range: whole }: FilterCall, member: Type, report: Report): Type {
  const argument = args[fieldArgumentOf(name)]
  if (!argument) return member
  if (!mayBe(member, ['object'])) {
    const message = `${name} reads a field of each member, but each is ${inWords(member)}`
    report({ code: 'type-mismatch', message, range: whole })
  }
  const fields = fieldsOfType(member)
  if (!fields || !('value' in argument) || typeof argument.value !== 'string') return ANY
  const { value, range } = argument
  const field = own(fields, value)
  if (field) return member.nullable ? orNull(field) : field
  const names = Object.keys(fields)
  const meant = names.length === 1 ? names[0] : likelyMeant(value, names)
  const message = `The members have no field ${value}.${advice(meant ?? value, names, `They have ${names.slice(0, 10).join(', ') || 'none'}.`)}`
  report({ code: 'unknown-field', message, range, ...(meant && { fix: { range, text: JSON.stringify(meant) } }) })
  return ANY
}

/** Why the filter cannot take this input, whatever its arguments. */
export function faultOfInput({ name, range }: FilterCall, input: Type): ReferenceProblem | undefined {
  const on = filterNamed(name)?.on
  if (!on || mayBe(input, on)) return undefined
  return { code: 'type-mismatch', message: `${name} takes ${oneOf(on)}, but it is given ${inWords(input)}`, range }
}

/** A call that is wrong gives `any`, so that the filters after it add no problems of their own. */
export function typeOfCall(call: FilterCall, input: Type, args: Type[], report: Report): Type {
  const { name, range } = call
  const filter = filterNamed(name)
  const refuse = (problem: ReferenceProblem) => {
    report(problem)
    return ANY
  }
  if (!filter) return refuse(unknownFilter(call))
  if (!takesArguments(filter, args.length)) return refuse(wrongCount(call, filter))
  const fault =
    faultOfInput(call, input) ??
    call.args
      .map((argument, i) => faultOfArgument(name, filter.parameters?.[i] as FilterParameter, argument, args[i] ?? ANY))
      .find(Boolean)
  if (fault) return refuse(fault)
  if (input.type === 'null') return NULL

  const member = input.items ?? ANY
  const field = typeOfMemberField(call, member, report)
  if (filter.members && !mayBe(field, filter.members)) {
    const mend = fieldArgumentOf(name) < 0 ? 'Pick a field with pluck first' : `Name a field, as in ${name}("name")`
    const hint = shapeOfType(field) === 'object' && args.length === 0 ? `. ${mend}` : ''
    const message = `${name} works on ${severalOf(filter.members)}, but each here is ${inWords(field)}${hint}`
    return refuse({ code: 'type-mismatch', message, range })
  }
  const literals = call.args.map((argument) => ('value' in argument ? argument.value : undefined))
  const result = filter.result({ input, member, field, args, literals })
  if (typeof result === 'string') return refuse({ code: 'type-mismatch', message: result, range })
  return input.nullable || input.type === 'any' ? orNull(result) : result
}
