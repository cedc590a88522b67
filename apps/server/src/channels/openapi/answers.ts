import { FIELD_TYPES, fieldSchema, type Type } from '@skein/flow'
import * as z from 'zod'
import { anyJsonSchema, named } from '../../platform/http/answers.ts'

const typeSchema: z.ZodType<Type> = named(
  'ValueType',
  z.object({
    type: z.enum([...FIELD_TYPES, 'null']),
    nullable: z.boolean().optional(),
    enum: z.array(anyJsonSchema).optional(),
    get items() {
      return typeSchema.optional()
    },
    get fields() {
      return z.record(z.string(), typeSchema).optional()
    },
    mixed: z.boolean().optional().describe('A value may lack some of `fields`'),
    description: z.string().optional(),
  }),
)

const signatureSchema = named(
  'Signature',
  z.object({
    slug: z.string(),
    revision: z.int(),
    description: z.string().optional(),
    inputs: z.record(z.string(), named('Field', fieldSchema)),
    outputs: typeSchema,
  }),
)

export type AgentSignature = z.infer<typeof signatureSchema>

export const signatureListSchema = named('SignatureList', z.object({ agents: z.array(signatureSchema) }))

export const openApiDocumentSchema = named(
  'OpenApiDocument',
  z.looseObject({ openapi: z.string() }).describe('An OpenAPI 3.1 document'),
)

export const jsonSchemaSchema = named('JsonSchema', z.looseObject({}).describe('A JSON Schema, of draft 2020-12'))
