import { isObject, type JsonObject } from '@skein/flow'
import * as z from 'zod'
import { defineConnection } from '../definition.ts'
import { credentialSchema, headersSchema, lineSchema, WEB_SCHEMES, webAddressSchema } from '../setting-schemas.ts'
import type { StoredAbout } from './details.ts'
import { withoutSuppliedInputs } from './supplied.ts'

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

/** A way to sign in that the description declares. `credentials[name]` is a login for `basic`, and otherwise a text. */
export type SecurityScheme = {
  name: string
  type: 'apiKey' | 'basic' | 'bearer' | 'oauth2' | 'openIdConnect' | 'other'
  description?: string
  /** Where an `apiKey` goes, and under which name. */
  in?: 'header' | 'query' | 'cookie'
  parameter?: string
  /** The word before the credential in the Authorization header, for an `other` that has one. */
  prefix?: string
  authorizationUrl?: string
  tokenUrl?: string
  openIdConnectUrl?: string
  /** Each with its description. */
  scopes?: Record<string, string>
  /** Those that the description asks for as a whole. */
  askedScopes?: string[]
  /** Another scheme of the same provider, which can be connected, and whose token signs in all that this one does. */
  servedBy?: string
}

export type OpenApiAbout = {
  title?: string
  /** Every origin that the description would send calls to. */
  origins: string[]
  /** Its default address. */
  server?: string
  securitySchemes: SecurityScheme[]
}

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
  offered: withoutSuppliedInputs,
  warnings(about) {
    const { unreadFiles } = about as StoredAbout
    if (!unreadFiles) return []
    const files = unreadFiles === 1 ? 'a file that was' : `${unreadFiles} files that were`
    return [
      `The description refers to ${files} not read, so operations or parameters may be missing or untyped. Give it as one file, or by an address with its files at the same origin.`,
    ]
  },
})
