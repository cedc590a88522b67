import * as z from 'zod'
import { named, timeSchema } from '../../platform/http/answers.ts'

export const retentionStateSchema = named(
  'Retention',
  z.object({
    days: z.int().nullable().describe('Null if every run is kept'),
    sweeping: z.boolean(),
    lastSweep: z.object({ at: timeSchema, runs: z.int(), files: z.int() }).nullable(),
  }),
)
