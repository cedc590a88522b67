import type { Field } from '../document/fields.ts'
import { type Json, own, toText } from '../json.ts'
import { formatReference, type Reference } from './parse.ts'
import { type Bindings, resolve, SKIPPED } from './resolve.ts'
import type { Template } from './template.ts'

/** A value that a step cannot go on with. `skipped` is met only by a caller that did not ask `isSkipped` first. */
export class ValueError extends Error {
  constructor(
    readonly code: 'missing-value' | 'invalid-input' | 'limit-exceeded' | 'skipped',
    message: string,
    /** What has no value is a secret. */
    readonly secretMissing = false,
  ) {
    super(message)
  }
}

export function describeReference({ paths }: Reference): string {
  return formatReference({ paths })
}

export function referenceValue(reference: Reference, bindings: Bindings): Json {
  const value = resolve(reference, bindings)
  if (value === SKIPPED) throw new ValueError('skipped', `${describeReference(reference)} was skipped`)
  if (value === undefined) {
    const isSecret = reference.paths[0]?.root === 'secret'
    throw new ValueError('missing-value', `${describeReference(reference)} has no value`, isSecret)
  }
  return value
}

/** What the author maps to a `destination` declared as `string`, at any depth of the tree they wrote, becomes text. */
export function fill(template: Template, bindings: Bindings, destination?: Field): Json {
  const value = fillAsWritten(template, bindings, destination)
  return destination?.type === 'string' && value !== null ? toText(value) : value
}

function fillAsWritten(template: Template, bindings: Bindings, destination: Field | undefined): Json {
  switch (template.type) {
    case 'constant':
      return template.value
    case 'reference':
      return referenceValue(template.reference, bindings)
    case 'text':
      return fillText(template.parts, bindings)
    case 'list':
      return template.items.map((item) => fill(item, bindings, destination?.items))
    case 'object': {
      const entries: [string, Json][] = []
      for (const [key, item] of template.entries)
        entries.push([key, fill(item, bindings, own(destination?.fields, key))])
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
