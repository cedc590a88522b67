// Where blank lines go, and comments that stand apart, such as headings. They belong to a place and to no entry.
import type { Entry } from './entries.ts'
import { isBlank, splitGap } from './lines.ts'
import { isFilled, type Planned } from './source.ts'

export const gapOf = (entry: Entry | undefined) => splitGap(entry?.loose ?? '')[0]

/**
 * What is to stand above each planned member, and below the last. A comment outlives the entry below it, and then
 * stands above what took that entry's place, or else above the next that stays.
 */
export function looseLines(entries: Entry[], planned: Planned<Entry>[]): { above: string[]; below: string } {
  const [first, ...others] = entries
  const spaced = others.filter(gapOf)
  const usualGap = spaced.length * 2 >= entries.length ? gapOf(spaced[0]) : ''
  const isSection = ({ key, after }: Planned<Entry>) => key !== undefined && isFilled(after)
  const above = planned.map((member, i) => usualGap || (isSection(member) ? gapOf(planned[i - 1]?.old) : ''))
  above.push('')
  const places = new Map(planned.map(({ old }, i) => [old?.start, i]))
  const staying = new Set(entries.map(({ start }) => places.get(start)))

  let left = ''
  function handOn(next: number): void {
    if (left === '') return
    let heir = next
    while (heir > 0 && !staying.has(heir - 1)) heir--
    above[heir] = left + splitGap(above[heir] ?? '')[1]
    left = ''
  }
  for (const entry of entries) {
    const loose = entry === first ? usualGap : entry.loose
    const place = places.get(entry.start)
    if (place !== undefined) {
      above[place] = loose
      handOn(place)
    } else if (!isBlank(loose)) left += left ? splitGap(loose)[1] : loose
  }
  handOn(planned.length)
  const below = (above.pop() ?? '').replace(/\n\s*\n$/, '\n')
  return { above: above.with(0, (first?.loose ?? '') + splitGap(above[0] ?? '')[1]), below }
}
