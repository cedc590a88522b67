import type { StepCheck } from '../compile/step-check.ts'
import { type Field, isRequired } from '../document/fields.ts'
import { formatPath, own, type Path } from '../json.ts'
import { didYouMean } from '../nearest.ts'
import type { Template } from '../references/template.ts'
import type { Type } from '../types/type.ts'
import { inputsWithheldBy } from './fixed-input.ts'
import type { Operation } from './operation.ts'

const NOTHING: Template = { type: 'object', entries: new Map() }

/** As text, a file would be its record, and the call would succeed without its bytes. */
const losesBytes = ({ type, items }: Type, { orFile }: Field) => (type === 'file' && !orFile) || items?.type === 'file'

/**
 * Checks the tree that the author wrote, key by key at every depth: a service ignores a misspelt key without a word.
 * With `isPartial`, a model gives what is left out.
 */
export function checkInput(operation: Operation, at: Path, check: StepCheck, { isPartial = false } = {}): void {
  function visit(template: Template, path: Path, field: Field, mayLackKeys: boolean): void {
    const { items, fields, open } = field
    const nameOf = (key: string) => formatPath([...path.slice(at.length), key])
    if (template.type === 'list' && items) {
      for (const [i, item] of template.items.entries()) visit(item, [...path, i], items, false)
    } else if (template.type === 'object' && fields) {
      for (const [key, item] of template.entries) {
        const described = own(fields, key)
        if (described) visit(item, [...path, key], described, mayLackKeys)
        else if (!open) {
          const message = `${operation.name} has no input ${nameOf(key)}.${didYouMean(key, Object.keys(fields))}`
          check.report('unknown-field', [...path, key], message)
        }
      }
      for (const [key, wanted] of mayLackKeys ? [] : Object.entries(fields)) {
        if (!isRequired(wanted) || template.entries.has(key)) continue
        // An object that is left out lacks its required parts, and it is those that have a field in the form.
        if (Object.values(wanted.fields ?? {}).some(isRequired)) visit(NOTHING, [...path, key], wanted, false)
        else check.report('missing-input', [...path, key], `${operation.name} needs the input ${nameOf(key)}`)
      }
    } else if (field.type === 'string' && losesBytes(check.typeAt(path), field)) {
      const takes = field.orFile ? 'a text or one file, and no list,' : 'a text, and no file,'
      check.report('type-mismatch', path, `${operation.name} takes ${takes} as ${formatPath(path.slice(at.length))}`)
    } else check.expect(path, field)
  }
  const input = check.templateAt(at) ?? NOTHING
  visit(input, at, { type: 'object', fields: operation.input, open: operation.isInputOpen }, isPartial)

  if (input.type !== 'object') return
  if (isPartial) checkWithheld(operation, [...input.entries.keys()], at, check)
  if (!operation.exactlyOneOf) return
  const [first, second] = operation.exactlyOneOf.filter((key) => input.entries.has(key))
  const choices = operation.exactlyOneOf.join(' or ')
  if (second) check.report('invalid-input', [...at, second], `${operation.name} takes only one of ${choices}`)
  else if (!first && !isPartial)
    check.report(
      'missing-input',
      [...at, ...operation.exactlyOneOf.slice(0, 1)],
      `${operation.name} needs the input ${choices}`,
    )
}

/** A required input that the model does not get is the author's to give. */
function checkWithheld(operation: Operation, fixed: string[], at: Path, check: StepCheck): void {
  const withheld = inputsWithheldBy(fixed, operation)
  for (const [key, field] of Object.entries(operation.input)) {
    if (!isRequired(field) || !withheld.includes(key) || fixed.includes(key)) continue
    const why = `Once one of ${operation.fixedTogether?.join(', ')} is fixed, the model gives none of them`
    check.report('missing-input', [...at, key], `${operation.name} needs the input ${key}. ${why}`)
  }
}
