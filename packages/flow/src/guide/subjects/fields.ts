import type * as z from 'zod'
import { fieldSchema } from '../../document/fields.ts'
import { describeSettings } from '../settings.ts'
import type { Subject } from './subject.ts'

const FIELD = {
  type: 'A `file` is `{ id, name, mediaType, size }`.',
  description: 'Shown in forms, and given to models.',
  required: { says: 'An optional field that is left out is `null`.', default: true },
  default: 'Its value when it is left out, which makes it optional.',
  enum: 'The values that are allowed.',
  items: 'The type of an array’s members.',
  fields:
    'The fields of an object. Keys that are not declared are dropped. Without `fields`, an object keeps all its keys.',
}

export const fields = {
  settings: describeSettings([(fieldSchema as z.ZodType as z.ZodLazy<z.ZodObject>).unwrap().shape], FIELD, 'field'),
  rules: [
    '`inputs`, a step’s `output`, a tool’s `params` and `columns` each map names to fields.',
    'This is not JSON Schema: there is no `type: object` around the map, no `properties`, and no list of required names.',
  ],
  examples: [
    `format: 1
slug: order-intake
inputs:
  priority: { type: string, enum: [low, high], default: low }
  note: { type: string, required: false }
  lines:
    type: array
    items:
      type: object
      fields:
        sku: { type: string }
        quantity: { type: integer }
outputs:
  skus: <<input.lines[*].sku>>
  note: <<input.note ?? "none">>`,
  ],
} satisfies Subject
