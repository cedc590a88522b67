import { isEqual } from '../json.ts'
import { formatReferencePath, type Reference, type ReferencePath } from '../references/parse.ts'
import { FILTERED_SECRET, filteredSecret, lengthAskedOf } from '../references/reference-value.ts'
import { ANY, listOf, type Type, typeOfValue, unionOf } from '../types/type.ts'
import { faultOfInput, typeOfCall } from './filter-call.ts'
import { isType, type ReferenceProblem } from './reference-types.ts'

/** A `null` in any alternative but the last leads on to the next. */
export function unionOfAlternatives(types: Type[]): Type {
  return unionOf(types.map((type, i) => (type.nullable && i < types.length - 1 ? { ...type, nullable: false } : type)))
}

/** Works out the types within references, given those of paths. What is wrong is reported, and counts as `any`. */
export class ReferenceTypes {
  constructor(
    private readonly typeOfPath: (path: ReferencePath) => Type | ReferenceProblem,
    private readonly report: (problem: ReferenceProblem) => void = () => {},
  ) {}

  /** One for each path, and one for the fallback. */
  alternatives(reference: Reference): Type[] {
    const { paths, fallback, filters, isArgument } = reference
    const types = paths.map((path) => this.path(path, reference))
    if (!fallback) return types
    // An empty list has no members, so it takes nothing from what filters know of them.
    const members = (filters || isArgument) && isEqual(fallback.value, []) ? unionOf(types).items : undefined
    return [...types, members ? listOf(members) : typeOfValue(fallback.value)]
  }

  /** The type that enters each filter, and last the type of the whole reference. */
  stages(reference: Reference): Type[] {
    const { filters = [] } = reference
    const alternatives = this.alternatives(reference)
    const hidden = reference.isArgument ? undefined : filteredSecret(reference)
    // A secret that may not stand here at all has been reported as a path.
    if (hidden && isType(this.typeOfPath(hidden)))
      this.report({ code: 'misplaced-secret', message: FILTERED_SECRET, range: hidden.range })
    let type = unionOfAlternatives(alternatives)
    // Alternatives of different types are `any` together, though each must fit.
    const [first] = type.type === 'any' ? filters : []
    const misfit = first && alternatives.map((one) => faultOfInput(first, one)).find(Boolean)
    if (misfit) this.report(misfit)
    const stages = [type]
    for (const call of filters) {
      const args = call.args.map((one) => ('paths' in one ? this.result(one) : typeOfValue(one.value)))
      type = typeOfCall(call, type, args, this.report)
      stages.push(type)
    }
    return stages
  }

  result(reference: Reference): Type {
    return this.stages(reference).at(-1) ?? ANY
  }

  private path(path: ReferencePath, reference: Reference): Type {
    const found = this.typeOfPath(path)
    if (isType(found)) return found
    this.report(this.hintOfLength(path, reference) ?? found)
    return ANY
  }

  private hintOfLength(path: ReferencePath, { paths, fallback }: Reference): ReferenceProblem | undefined {
    const whole = lengthAskedOf(path)
    const type = whole && this.typeOfPath(whole)
    if (!type || !isType(type) || (type.type !== 'array' && type.type !== 'string')) return undefined
    const what = type.type === 'array' ? 'a list' : 'text'
    const message = `${formatReferencePath(whole)} is ${what}, and has no field length. For its length, use \`| count\``
    const start = path.ranges.at(-2)?.[1] ?? path.range[0] + path.root.length
    // A filter follows all the alternatives, so among several it would count the others too.
    const fix: ReferenceProblem['fix'] =
      paths.length === 1 && !fallback ? { range: [start, path.range[1]], text: ' | count' } : undefined
    return { code: 'unknown-field', message, range: path.range, ...(fix && { fix }) }
  }
}
