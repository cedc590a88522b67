import * as z from 'zod'
import { invalidInput } from '../../../platform/errors.ts'
import { isTimeZone } from '../../../platform/time-zones.ts'

export const TIMES_SHOWN = 5

export const timingSchema = z.object({
  cron: z.string().trim().max(200),
  timeZone: z.string().trim().max(100).default('UTC'),
})
type Timing = z.infer<typeof timingSchema>

const refusal = (field: keyof Timing, message: string) => invalidInput([{ field, message }])

async function parse({ cron, timeZone }: Timing) {
  if (!isTimeZone(timeZone)) {
    throw refusal('timeZone', `There is no time zone ${timeZone}. Use a name such as Europe/Berlin or UTC.`)
  }
  // The library would also take a date, for a single run.
  if (cron.includes(':') || (!cron.startsWith('@') && cron.split(/\s+/).length !== 5)) {
    throw refusal('cron', 'Expected five fields: minute, hour, day of the month, month and day of the week')
  }
  const { Cron } = await import('croner')
  try {
    return new Cron(cron, { timezone: timeZone, mode: '5-part' })
  } catch (error) {
    throw refusal('cron', (error as Error).message.replace('CronPattern: ', ''))
  }
}

/** The first `count` times later than `after`. */
export async function nextTimes(timing: Timing, after: number, count: number): Promise<number[]> {
  return (await parse(timing)).nextRuns(count, new Date(after)).map((time) => time.getTime())
}

/** As `nextTimes` from now, but a timing that never comes is refused. */
export async function comingTimes(timing: Timing, count: number): Promise<[number, ...number[]]> {
  const [first, ...later] = await nextTimes(timing, Date.now(), count)
  if (first === undefined) throw refusal('cron', 'No date matches it')
  return [first, ...later]
}
