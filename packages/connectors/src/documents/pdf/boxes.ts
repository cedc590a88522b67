import type { EntryText } from './annotations.ts'

/** In points, from the page's top left corner. */
export type Box = { left: number; right: number; top: number; bottom: number }
export type Piece = Box & { text: string; endsLine: boolean }
export type Entry = Box & EntryText

export const heightOf = ({ top, bottom }: Box) => bottom - top
export const middleOf = ({ top, bottom }: Box) => (top + bottom) / 2
export const isBeside = (label: Box, entry: Box) =>
  middleOf(label) > entry.top - 2 && middleOf(label) < entry.bottom + 2

export function least<T>(items: T[], cost: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (best, item) => (best === undefined || cost(item) < cost(best) ? item : best),
    undefined,
  )
}
