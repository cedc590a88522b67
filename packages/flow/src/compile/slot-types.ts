import { type Field, isRequired } from '../document/fields.ts'
import { own, type Path, toText, valueAt } from '../json.ts'
import type { Reference } from '../references/parse.ts'
import type { Template } from '../references/template.ts'
import { article } from '../types/conform.ts'
import { misfitOfMapping } from '../types/fit.ts'
import { describeType, listOf, objectOf, STRING, type Type, typeOfField, typeOfValue, unionOf } from '../types/type.ts'
import { ReferenceTypes, unionOfAlternatives } from './filter-types.ts'
import { filtersOutside } from './filters-outside.ts'
import type { ParsedSlot } from './parsed-step.ts'
import type { ReportProblem } from './problem.ts'
import { type ReferenceProblem, type ReferenceScope, typeOfPath } from './reference-types.ts'

/** The types in one step's templates, or in the outputs. */
export class SlotTypes {
  /** A reference with filters has one, which is their result. */
  private readonly alternatives = new Map<Reference, Type[]>()

  constructor(private readonly report: ReportProblem) {}

  /** Reports what is wrong with the slot's references. Comes before any other use of its template. */
  read({ slot, value, references, faults }: ParsedSlot, place: ReferenceScope): void {
    for (const { path, message, range } of faults) this.report('bad-reference', path, message, { range })
    for (const { reference, path } of references) {
      if (reference.isArgument) continue
      const report = (problem: ReferenceProblem) => this.report(problem.code, path, problem.message, problem)
      const types = new ReferenceTypes((source) => typeOfPath(source, place), report)
      this.alternatives.set(reference, reference.filters ? [types.result(reference)] : types.alternatives(reference))
      const outside = filtersOutside(toText(valueAt(value, path.slice(slot.path.length)) ?? ''), reference, place)
      if (outside) this.report('filter-outside', path, outside.message, outside)
    }
  }

  typeOf(template: Template): Type {
    switch (template.type) {
      case 'constant':
        return typeOfValue(template.value)
      case 'text':
        return STRING
      case 'reference':
        return unionOfAlternatives(this.alternatives.get(template.reference) ?? [])
      case 'list':
        return listOf(unionOf(template.items.map((item) => this.typeOf(item))))
      case 'object':
        return objectOf(Object.fromEntries([...template.entries].map(([key, item]) => [key, this.typeOf(item)])))
    }
  }

  /** Follows the tree that the author wrote, as filling does, so that each leaf meets its own destination. */
  expect(template: Template, path: Path, destination: Field): void {
    const { items, fields } = destination
    if (template.type === 'list' && items) {
      for (const [i, item] of template.items.entries()) this.expect(item, [...path, i], items)
    } else if (template.type === 'object' && fields) {
      for (const [key, item] of template.entries) {
        const field = own(fields, key)
        if (field) this.expect(item, [...path, key], field)
      }
      const missing = Object.keys(fields).filter(
        (key) => !template.entries.has(key) && isRequired(fields[key] as Field),
      )
      if (missing.length > 0) this.report('type-mismatch', path, `This lacks ${missing.join(', ')}`)
    } else {
      const reason = this.candidates(template, destination)
        .map((type) => misfitOfMapping(type, destination))
        .find(Boolean)
      const wanted = article(describeType({ ...typeOfField(destination), nullable: false }))
      if (reason) this.report('type-mismatch', path, `This takes ${wanted}, but ${reason}`)
    }
  }

  /** Each alternative of a reference must fit, but a `null` among several only makes the value optional. */
  private candidates(template: Template, destination: Field): Type[] {
    if (template.type === 'constant' && template.value !== null && destination.type === 'string') {
      return [typeOfValue(toText(template.value))]
    }
    const types = template.type === 'reference' ? this.alternatives.get(template.reference) : undefined
    return types && types.length > 1 ? types.filter((type) => type.type !== 'null') : [this.typeOf(template)]
  }
}
