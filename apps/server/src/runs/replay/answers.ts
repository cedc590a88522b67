import * as z from 'zod'
import { named } from '../../platform/http/answers.ts'
import { runSchema } from '../records/answers.ts'

const replaySchema = runSchema
  .pick({ id: true, revision: true, status: true, warnings: true, startedAt: true })
  .extend({ replayOf: z.string().nullable() })

export const replayListSchema = named(
  'ReplayList',
  z.object({ replays: z.array(replaySchema), more: z.boolean().describe('There are older ones than these') }),
)
