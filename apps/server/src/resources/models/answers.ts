import { modelConfigSchema, priceSchema } from '@skein/connectors/models'
import * as z from 'zod'
import { named } from '../../platform/http/answers.ts'

const { apiKey: _neverShown, ...settings } = modelConfigSchema.shape

const listingSchema = named(
  'ModelListing',
  z.object({
    table: z.object({ name: z.string(), version: z.string() }),
    vendor: z.string(),
    model: z.string().describe("The table's entry that the model's ID matched"),
    price: priceSchema.optional(),
    tiers: z
      .array(z.object({ aboveInputTokens: z.int(), price: priceSchema }))
      .describe('The prices of a whole call whose prompt is longer'),
    contextWindow: z.int().optional(),
  }),
)

export const modelSchema = named(
  'Model',
  z.object({
    name: z.string(),
    ...settings,
    hasKey: z.boolean(),
    listed: listingSchema
      .optional()
      .describe("What the table of prices says. The model's own price and contextWindow win"),
  }),
)

export type ModelView = z.infer<typeof modelSchema>

export const modelListSchema = named('ModelList', z.object({ models: z.array(modelSchema) }))
