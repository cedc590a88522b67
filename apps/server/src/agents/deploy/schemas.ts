import { isObject, type JsonObject, keptYamlSchema, slugSchema } from '@skein/flow'
import * as z from 'zod'
import { bundleSchema } from '../transfer/bundle.ts'
import { releasesSchema } from './releases.ts'

/** What any deploy may say about itself. `override` is an admin's reason to pass a gate that refuses. */
export const remarksSchema = z.strictObject({
  note: z.string().trim().max(2000).optional(),
  override: z.string().trim().min(1, 'An override needs a reason').max(2000).optional(),
})
export type Remarks = z.infer<typeof remarksSchema>

export const revisionSchema = z
  .int()
  .min(1)
  .max(2 ** 31 - 1)

/** Passed on as it came: a draft may hold errors, and the order of its keys is the author's. */
export const draftSchema = z.custom<unknown>(isObject, 'Expected an object').transform((draft) => draft as JsonObject)

export const draftEditSchema = z.object({
  slug: slugSchema,
  draft: draftSchema,
  yaml: keptYamlSchema.nullable().optional(),
  /** The version that the edit began from, or null for a new agent. */
  version: revisionSchema.nullable(),
  id: z.string().optional(),
  isFirstTry: z.boolean().optional(),
})

export const confirmationSchema = remarksSchema.extend({
  versions: z.record(z.string(), revisionSchema).optional(),
  releases: releasesSchema.optional(),
})
export type Confirmation = z.infer<typeof confirmationSchema>

export const deploySchema = confirmationSchema.extend({
  slugs: z.array(z.string()).optional(),
  drafts: z.array(draftEditSchema).optional(),
  revisions: z.array(z.object({ slug: z.string(), revision: revisionSchema })).optional(),
})

export const importSchema = remarksSchema.extend({
  ...bundleSchema.shape,
  /** The versions of the drafts that the preview showed, or null for none. One that has changed since is refused. */
  versions: z.record(z.string(), revisionSchema.nullable()).optional(),
  deploy: z.boolean().optional(),
})
export type ImportRequest = z.infer<typeof importSchema>
