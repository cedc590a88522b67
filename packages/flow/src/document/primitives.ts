import * as z from 'zod'
import type { Json } from '../json.ts'

export const NAME_PATTERN = /^\p{L}[\p{L}\p{M}\p{Nd}_]*$/u
export const SLUG_PATTERN = /^[a-z][a-z0-9-]{0,59}$/

export const nameSchema = z
  .string()
  .regex(NAME_PATTERN, 'A name starts with a letter and holds only letters, digits and _')

export const variableNameSchema = nameSchema.max(100, 'A name has at most 100 characters')

export const slugSchema = z
  .string()
  .regex(SLUG_PATTERN, 'A slug is at most 60 lower-case letters, digits and -, starting with a letter')

/** Any JSON. Its strings, at any depth, may hold references. */
export const templateSchema = z
  .unknown()
  .refine((value) => value !== undefined, 'A value is required') as z.ZodType<Json>

/** Templates by key, or one reference to an object. */
export const mappingSchema = z.union([z.record(z.string(), templateSchema), z.string()], {
  error: 'Expected an object of templates, or a reference to an object',
})

export const countSchema = z.int('Expected a whole number').min(1, 'Expected 1 or more')

/** A time or a sum. One that stands for "no limit", such as 2⁶³ − 1, is read from JSON as a `bigint`. */
export type Quantity = number | bigint

const quantity = (schema: z.ZodNumber) =>
  z.preprocess((value: Quantity) => (typeof value === 'bigint' ? Number(value) : value), schema) as z.ZodType<Quantity>

export const notNegativeSchema = z.number('Expected a number').min(0, 'Expected 0 or more')
export const durationSchema = quantity(z.number('Expected milliseconds as a number').positive('Expected more than 0'))
export const amountSchema = quantity(notNegativeSchema)

/** The context keys that a call hands on. */
export const shareSchema = z.union([z.literal('all'), z.array(z.string())], {
  error: 'Expected a list of context keys, or "all"',
})

export type Mapping = z.infer<typeof mappingSchema>
export type Share = z.infer<typeof shareSchema>

export const unionOfShares = (shares: Share[]): Share => (shares.includes('all') ? 'all' : [...new Set(shares.flat())])
