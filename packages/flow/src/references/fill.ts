import type { Field } from '../document/fields.ts'
import { type Json, own, toText } from '../json.ts'
import { isFileValue } from '../types/conform.ts'
import type { Reference } from './parse.ts'
import { referenceValue } from './reference-value.ts'
import type { Bindings } from './resolve.ts'
import type { Template } from './template.ts'
import { ValueError } from './value-error.ts'

/** With `keepsFiles`, a file or a list of files never becomes text, which would be its record without its bytes. */
export type FillOptions = { keepsFiles?: boolean }

/** What the author maps to a `destination` declared as `string`, at any depth of the tree they wrote, becomes text. */
export function fill(template: Template, bindings: Bindings, destination?: Field, options: FillOptions = {}): Json {
  const value = fillAsWritten(template, bindings, destination, options)
  if (destination?.type !== 'string' || value === null) return value
  return options.keepsFiles && [value].flat().some(isFileValue) ? value : toText(value)
}

function fillAsWritten(
  template: Template,
  bindings: Bindings,
  destination: Field | undefined,
  options: FillOptions,
): Json {
  switch (template.type) {
    case 'constant':
      return template.value
    case 'reference':
      return referenceValue(template.reference, bindings)
    case 'text':
      return fillText(template.parts, bindings)
    case 'list':
      return template.items.map((item) => fill(item, bindings, destination?.items, options))
    case 'object': {
      const entries: [string, Json][] = []
      for (const [key, item] of template.entries)
        entries.push([key, fill(item, bindings, own(destination?.fields, key), options)])
      return Object.fromEntries(entries)
    }
  }
}

function fillText(parts: (string | Reference)[], bindings: Bindings): string {
  let text = ''
  for (const part of parts) {
    text += typeof part === 'string' ? part : toText(referenceValue(part, bindings))
    if (text.length > (bindings.maxText ?? Number.POSITIVE_INFINITY)) {
      throw new ValueError('limit-exceeded', 'A filled-in text is past the limit resultBytes')
    }
  }
  return text
}
