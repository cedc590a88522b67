import * as z from 'zod'
import { type Step, stepSchema } from '../kinds/index.ts'
import { fieldsSchema } from './fields.ts'
import { originalNamesSchema } from './original-names.ts'
import { amountSchema, durationSchema, nameSchema, slugSchema, templateSchema } from './primitives.ts'

/** The keys of the Entry and Exit nodes in `layout`. No step can have these names. */
export const ENTRY = '$entry'
export const EXIT = '$exit'

const hostSchema = z
  .string()
  .regex(/^([^\s/:*?#@]+|\[?[\da-f]*:[\da-f]*:[\da-f:.]*\]?)$/i, 'Expected an exact host name, without scheme or port')

/** Everything but the steps, which are read one by one so that a broken step hides no other problem. */
export const agentSettings = {
  format: z.literal(1),
  slug: slugSchema,
  name: z.string().optional(),
  description: z.string().optional(),
  inputs: fieldsSchema.optional(),
  outputs: z.record(nameSchema, templateSchema).optional(),
  limits: z
    .strictObject({
      timeoutMs: durationSchema.optional(),
      maxCostUsd: amountSchema.optional(),
      allowedHosts: z.array(hostSchema).optional(),
    })
    .optional(),
  originalNames: originalNamesSchema.optional(),
  layout: z.record(z.string(), z.strictObject({ x: z.number(), y: z.number() })).optional(),
}

export const agentSchema = z.strictObject({ ...agentSettings, steps: z.array(stepSchema).optional() })

export type AgentDocument = z.infer<z.ZodObject<typeof agentSettings>> & { steps?: Step[] }

/** For editors that check YAML or JSON files. */
export const agentJsonSchema = () => z.toJSONSchema(agentSchema, { io: 'input', unrepresentable: 'any' })

export function newAgent(slug: string, name?: string): AgentDocument {
  return { format: 1, slug, ...(name && { name }), inputs: { task: { type: 'string' } }, steps: [], outputs: {} }
}
