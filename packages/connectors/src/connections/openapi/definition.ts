import { isObject, type JsonObject } from '@skein/flow'
import * as z from 'zod'
import { defineConnection } from '../definition.ts'
import { credentialSchema, headersSchema, lineSchema, WEB_SCHEMES, webAddressSchema } from '../setting-schemas.ts'

const loginSchema = z.strictObject({ username: credentialSchema, password: lineSchema })

const schema = z
  .strictObject({
    kind: z.literal('openapi'),
    // Not `z.record`, which would copy megabytes.
    document: z
      .custom<JsonObject | string>(
        (given) => isObject(given) || typeof given === 'string',
        'Expected the description as an object, or its JSON or YAML as text',
      )
      .optional(),
    documentUrl: webAddressSchema.optional(),
    baseUrl: webAddressSchema.optional(),
    headers: headersSchema.optional(),
    query: z.record(z.string().min(1), lineSchema).optional(),
    /** By the name of a security scheme of the description. */
    credentials: z.record(z.string(), z.union([credentialSchema, loginSchema])).optional(),
  })
  .refine(({ document, documentUrl }) => document === undefined || documentUrl === undefined, {
    path: ['documentUrl'],
    error: 'Give either document or documentUrl',
  })

export type OpenApiSettings = z.infer<typeof schema>

export const openapi = defineConnection(schema, {
  label: 'API',
  roles: {
    documentUrl: { is: 'web', schemes: WEB_SCHEMES },
    baseUrl: { is: 'web', schemes: WEB_SCHEMES },
    headers: { is: 'header' },
    query: { is: 'query' },
    credentials: { is: 'credential' },
  },
  source: { keys: ['document', 'documentUrl'], content: 'document' },
})
