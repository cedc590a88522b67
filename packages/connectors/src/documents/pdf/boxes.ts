import type { EntryText } from './annotations.ts'

/** In points, from the page's top left corner. */
export type PageBox = { left: number; right: number; top: number; bottom: number }
export type TextFragment = PageBox & { text: string; endsLine: boolean }
export type Entry = PageBox & EntryText

export const heightOf = ({ top, bottom }: PageBox) => bottom - top
export const middleOf = ({ top, bottom }: PageBox) => (top + bottom) / 2
export const isBeside = (label: PageBox, entry: PageBox) =>
  middleOf(label) > entry.top - 2 && middleOf(label) < entry.bottom + 2

export function least<T>(items: T[], cost: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (best, item) => (best === undefined || cost(item) < cost(best) ? item : best),
    undefined,
  )
}
