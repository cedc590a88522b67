import { CONNECTION_KINDS, type ConnectionKind } from '@skein/connectors/connections'
import * as z from 'zod'
import { anyObjectSchema, named, timeSchema } from '../../platform/http/answers.ts'

export const savedConnectionSchema = named(
  'SavedConnection',
  z.object({
    name: z.string(),
    kind: z.enum(Object.keys(CONNECTION_KINDS) as ConnectionKind[]),
    settings: anyObjectSchema.describe('As PUT takes them. What was typed in place of a secret is [hidden]'),
    operations: z.number().describe('How many it has'),
    warnings: z.array(z.string()).describe('What of its description could not be read'),
  }),
)

export const lastTestSchema = z.object({
  outcome: z.enum(['verified', 'unverified', 'failed']),
  message: z.string(),
  testedAt: timeSchema,
})

const connectionSchema = named(
  'Connection',
  savedConnectionSchema.extend({
    updatedAt: timeSchema,
    updatedBy: z.string(),
    lastTest: lastTestSchema.nullable().describe('Null if it was not tested since it was saved'),
    usedBy: z.array(z.object({ slug: z.string(), live: z.boolean() })),
  }),
)

export const connectionListSchema = named('ConnectionList', z.object({ connections: z.array(connectionSchema) }))

export const operationListSchema = named(
  'OperationList',
  z.object({ operations: z.array(z.object({ name: z.string(), summary: z.string() })) }),
)

export const connectionTestSchema = named(
  'ConnectionTest',
  z.object({
    verified: z.boolean().describe('The service took the credentials. Otherwise the message says what was not checked'),
    message: z.string(),
  }),
)
