import type { DocumentText } from './job.ts'

const MOST_RANGES = 40

/** The message of the warning `pages-skipped`, if some page has no text. */
export function skippedPages(name: string, { parts, paged, slides }: DocumentText): string | undefined {
  const numbers = paged ? parts.flatMap((part, at) => (part ? [] : at + 1)) : []
  if (numbers.length === 0) return undefined
  const unit = slides ? 'slide' : 'page'
  const [subject, left] = numbers.length === 1 ? [unit, 'which was'] : [`${unit}s`, 'which were']
  const advice = 'Text in a scan or a picture needs text recognition (OCR) first'
  return `${name} has no text on ${subject} ${listed(numbers)} of ${parts.length}, ${left} left out. ${advice}`
}

/** As in `2, 3 and 7-12`. */
function listed(numbers: number[]): string {
  const runs: number[][] = []
  for (const number of numbers) {
    const last = runs.at(-1)
    if (last?.at(-1) === number - 1) last.push(number)
    else runs.push([number])
  }
  const ranges = runs
    .slice(0, MOST_RANGES)
    .flatMap((run) => (run.length > 3 ? `${run[0]}-${run.at(-1)}` : run.map(String)))
  const others = runs.slice(MOST_RANGES).flat().length
  return new Intl.ListFormat('en-GB').format(others > 0 ? [...ranges, `${others} more`] : ranges)
}
