import { wholeNumber } from '@skein/flow'

export type DecimalMark = '.' | ','

/** More digits than a spreadsheet keeps. */
export const LONG_DIGITS = /^-?\d{16,}$/

/** A longer cell may be too large to read, which is said when its row is read. */
const LONGEST_SAMPLE = 100
const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i
const GROUPED = { '.': /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/, ',': /^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/ }
const SPACED = /^[+-]?\d{1,3}([ '’]\d{3})+([.,]\d*)?$/

function readWith(text: string, mark: DecimalMark): number | bigint | undefined {
  const thousands = mark === '.' ? ',' : '.'
  const bare = GROUPED[mark].test(text) ? text.replaceAll(thousands, '') : text
  if (bare.includes(thousands)) return undefined
  const plain = bare.replace(mark, '.')
  const digits = /^\+?(-?\d+)(?:\.0*)?$/.exec(plain)?.[1]
  if (digits !== undefined) return wholeNumber(digits)
  return PLAIN.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined
}

/** What the text is with each decimal mark. `1,234` has two readings, `1,5` has one and `12` the same twice. */
export function readingsOf(given: string): Record<DecimalMark, number | bigint | undefined> {
  const typed = given.normalize('NFKC').trim().replace('−', '-')
  const text = SPACED.test(typed) ? typed.replace(/[ '’]/g, '') : typed
  return { '.': readWith(text, '.'), ',': readWith(text, ',') }
}

/** The marks that these cells prove to be decimal marks, by having no other reading. */
export function marksIn(cells: Iterable<unknown>): Set<DecimalMark> {
  const marks = new Set<DecimalMark>()
  for (const cell of cells) {
    if (typeof cell !== 'string' || !/[.,]/.test(cell) || cell.length > LONGEST_SAMPLE) continue
    const { '.': point, ',': comma } = readingsOf(cell)
    if ((point === undefined) !== (comma === undefined)) marks.add(point === undefined ? ',' : '.')
  }
  return marks
}
