import { modelConfigSchema } from '@skein/connectors/models'
import * as z from 'zod'
import { named } from '../../platform/http/answers.ts'

const { apiKey: _neverShown, ...settings } = modelConfigSchema.shape

export const modelSchema = named('Model', z.object({ name: z.string(), ...settings, hasKey: z.boolean() }))

export type ModelView = z.infer<typeof modelSchema>

export const modelListSchema = named('ModelList', z.object({ models: z.array(modelSchema) }))
