import * as z from 'zod'
import { named, timeSchema } from '../../platform/http/answers.ts'

export const savedVariableSchema = named(
  'SavedVariable',
  z.object({
    name: z.string(),
    value: z.unknown().describe('Any JSON'),
    type: z.string().describe('The type of its value, such as string or integer[]'),
  }),
)

const variableSummarySchema = named(
  'Variable',
  savedVariableSchema.extend({
    updatedAt: timeSchema,
    updatedBy: z.string(),
    usedBy: z.array(z.object({ slug: z.string(), live: z.boolean() })),
    mcpServers: z.array(z.string()).optional().describe('The servers whose headers name it'),
    connections: z.array(z.string()).optional().describe('The connections whose settings name it'),
    receivesSecrets: z.array(z.string()).describe('The secrets that agents send to the address that it holds'),
  }),
)

export const variableListSchema = named('VariableList', z.object({ variables: z.array(variableSummarySchema) }))
