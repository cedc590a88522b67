import { type Field, type Fields, isRequired } from '../document/fields.ts'
import { formatPath, isObject, type JsonObject, own } from '../json.ts'
import type { InputPort, Inputs } from '../kinds/ports.ts'
import { isMainInput, isProseInput } from './input-parts.ts'
import type { Operation } from './operation.ts'

/** A port for each input that is required or written, at any depth. Without the operation, those that are written. */
export function operationPorts(operation: Operation | undefined, input: JsonObject = {}): Inputs {
  const { input: fields, exactlyOneOf = [] } = operation ?? {}
  const isChosen = exactlyOneOf.some((key) => Object.hasOwn(input, key))
  const ports: InputPort[] = []
  const optional: InputPort[] = []

  function visit(within: string[], described: Fields = {}, written: JsonObject = {}): void {
    for (const key of new Set([...Object.keys(described), ...Object.keys(written)])) {
      const [path, value] = [[...within, key], own(written, key)]
      const field: Field = own(described, key) ?? { type: 'any' }
      const hasParts = isObject(value)
        ? field.fields || Object.keys(value).length > 0
        : value === undefined && field.fields && isMainInput(path, field)
      if (hasParts) {
        visit(path, field.fields, isObject(value) ? value : {})
        continue
      }
      const prose = isProseInput(path, field)
      const port = { name: formatPath(path), matches: key, path: ['input', ...path], field, prose }
      const isAlternative = exactlyOneOf.includes(port.name)
      if (value !== undefined || isRequired(field) || (isAlternative && !isChosen)) ports.push(port)
      else if (!isAlternative) optional.push(port)
    }
  }
  visit([], fields, input)
  return { ports, optional }
}
