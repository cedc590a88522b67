import { TZDateMini } from '@date-fns/tz/date/mini'

/** `name` is such as `2027-01`. */
export type Month = { name: string; startsAt: number; endsAt: number }

export function monthAt(at: number, timeZone: string): Month {
  const date = new TZDateMini(at, timeZone)
  const [year, month] = [date.getFullYear(), date.getMonth()]
  const startOf = (index: number) => new TZDateMini(year, index, 1, timeZone).getTime()
  return { name: `${year}-${String(month + 1).padStart(2, '0')}`, startsAt: startOf(month), endsAt: startOf(month + 1) }
}
