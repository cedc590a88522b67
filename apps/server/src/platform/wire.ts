import type { Cursor } from '@skein/store/runs'
import * as z from 'zod'

/** Text that the database compares as it is. */
export const plainText = z
  .string()
  .max(256)
  .refine((text) => !text.includes('\0') && text.isWellFormed(), 'It cannot hold a NUL or half a surrogate pair')

/** The name of a trigger or an outgoing webhook. */
export const nameInAddress = z
  .string()
  .regex(/^[a-zA-Z\d][\w-]{0,63}$/, 'A name has up to 64 letters, digits, - and _, and starts with a letter or digit')

export const formatCursor = (cursor: Cursor | null) => cursor && `${cursor.at}:${cursor.id}`

/** The part of a list's input that pages through it. */
export const paging = {
  cursor: z
    .string()
    .regex(/^\d{1,15}:[^\0]+$/, 'Expected the nextCursor of the page before')
    .nullish(),
  limit: z.int().min(1).max(200).default(50),
}

export function parseCursor(text: string | null | undefined): Cursor | undefined {
  return text ? { at: Number.parseInt(text, 10), id: text.slice(text.indexOf(':') + 1) } : undefined
}

export const isoTime = (time: number) => new Date(time).toISOString()
export const isoTimeOrNull = (time: number | null) => (time === null ? null : isoTime(time))
export const parseTime = (time: string | undefined) => (time === undefined ? undefined : Date.parse(time))

/** `true` or `false` in a query. OpenAPI gives the type that a client passes, not the text that it becomes. */
export const queryFlag = z.stringbool().meta({ type: 'boolean' })
