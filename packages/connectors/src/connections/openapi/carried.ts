// An API's operations as they travel between installations. They name no address, so they cannot move a connection's calls.
import { FIELD_TYPES, HTTP_METHODS } from '@skein/flow'
import * as z from 'zod'
import type { About, OperationSummary, StoredOperation } from '../definition.ts'
import type { OpenApiAbout } from './definition.ts'
import type { Details } from './details.ts'

const texts = z.array(z.string())

const typeSchema: z.ZodType = z.lazy(() =>
  z.looseObject({
    type: z.enum([...FIELD_TYPES, 'null']),
    description: z.string().optional(),
    enum: z.array(z.unknown()).optional(),
    items: typeSchema.optional(),
    fields: z.record(z.string(), typeSchema).optional(),
  }),
)

const encodingSchema = z.object({
  style: z.enum([
    'simple',
    'label',
    'matrix',
    'form',
    'spaceDelimited',
    'pipeDelimited',
    'tabDelimited',
    'deepObject',
    'json',
  ]),
  explode: z.boolean(),
  allowReserved: z.boolean().optional(),
})

const detailsSchema = z.strictObject({
  method: z.enum([...HTTP_METHODS, 'TRACE']),
  path: z.string(),
  query: z.array(texts.min(1).max(2)).optional(),
  parameters: z.array(
    encodingSchema.extend({
      input: z.string(),
      name: z.string(),
      in: z.enum(['path', 'query', 'header', 'cookie']),
      fallback: z.string().optional(),
    }),
  ),
  body: z
    .object({
      form: z.enum(['json', 'form', 'multipart', 'raw']),
      mediaType: z.string(),
      otherMediaTypes: texts.optional(),
      encodings: z
        .record(z.string(), encodingSchema.partial().extend({ contentType: z.string().optional() }))
        .optional(),
    })
    .optional(),
  accept: z.string().optional(),
  givesFile: z.boolean().optional(),
  security: z.array(texts).optional(),
})

const operationSchema = z.strictObject({
  name: z.string().min(1),
  summary: z.string(),
  description: z.string().optional(),
  effect: z.enum(['none', 'repeatable', 'once']),
  input: z.record(z.string(), typeSchema),
  result: typeSchema,
  request: detailsSchema,
  hint: z.string().optional(),
  words: z.string().optional(),
})

/** Without the addresses at which a token is got. */
const schemeSchema = z.object({
  name: z.string(),
  type: z.enum(['apiKey', 'basic', 'bearer', 'oauth2', 'openIdConnect', 'other']),
  in: z.enum(['header', 'query', 'cookie']).optional(),
  parameter: z.string().optional(),
  prefix: z.string().optional(),
})

export const carriedDescriptionSchema = z.strictObject({
  title: z.string().optional(),
  securitySchemes: z.array(schemeSchema).default([]),
  operations: z.array(operationSchema),
})

export type CarriedDescription = z.infer<typeof carriedDescriptionSchema>
export type CarriedOperation = z.infer<typeof operationSchema>

export function toCarriedOperation(stored: StoredOperation, { hint, words }: OperationSummary): CarriedOperation {
  const { server: _server, ...request } = stored.details as Details
  return { ...stored.operation, request, ...(hint && { hint }), ...(words && { words }) }
}

export function toCarriedDescription(about: About, operations: CarriedOperation[]): CarriedDescription {
  const { title, securitySchemes } = about as OpenApiAbout
  return { ...(title && { title }), securitySchemes: z.array(schemeSchema).parse(securitySchemes), operations }
}

/** It goes where the operation that it replaces went, or else to the connection's default address. */
export function fromCarriedOperation(carried: CarriedOperation, about: About, replaced?: StoredOperation) {
  const { request, hint, words, ...operation } = carried
  const { server } = replaced ? (replaced.details as Details) : (about as OpenApiAbout)
  const { name, summary, effect } = operation
  return {
    stored: { operation, details: { ...request, ...(server && { server }) } } as StoredOperation,
    entry: { name, summary, effect, hint, words } satisfies OperationSummary,
  }
}

/** For a new connection, whose `baseUrl` gives the address. */
export const aboutOfCarried = ({ title, securitySchemes }: CarriedDescription): About => ({
  ...(title && { title }),
  origins: [],
  securitySchemes,
})
