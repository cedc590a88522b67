import * as z from 'zod'
import { anyObjectSchema, timeSchema } from '../../../platform/http/answers.ts'
import { isoTime } from '../../../platform/wire.ts'
import { fixedInputs } from '../inputs/fixed.ts'
import { comingTimes, nextTimes, TIMES_SHOWN, timingSchema } from '../timers/cron.ts'
import { commonSettings, defineTriggerKind } from './definition.ts'

const schema = z.strictObject({
  kind: z.literal('schedule'),
  ...timingSchema.shape,
  input: anyObjectSchema.default({}),
  ...commonSettings,
})

export const schedule = defineTriggerKind(schema, {
  label: 'schedule',
  dependent: 'schedule',
  inputs: fixedInputs(),
  view: {
    schema: z.object({ next: z.array(timeSchema) }),
    async of(timing, { nextAt }) {
      const next = nextAt === null ? [] : [nextAt, ...(await nextTimes(timing, nextAt, TIMES_SHOWN - 1))]
      return { next: next.map(isoTime) }
    },
  },
  timer: {
    first: async (timing) => (await comingTimes(timing, 1))[0],
    after: async (timing, time) => (await nextTimes(timing, time, 1))[0] ?? null,
    hasSameTimes: (before, after) => before.cron === after.cron && before.timeZone === after.timeZone,
  },
})
