import * as z from 'zod'
import { named } from '../../platform/http/answers.ts'

export const fileSchema = named(
  'File',
  z.object({ id: z.string(), name: z.string(), mediaType: z.string(), size: z.int().describe('In bytes') }),
)
