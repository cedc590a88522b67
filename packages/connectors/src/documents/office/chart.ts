import { readNumber } from '../../tables/cell-value.ts'
import { joinLines, notRead } from '../marks.ts'
import { tableText } from '../table-text.ts'
import { attribute, child, descendants, isOn, type XmlElement } from './xml.ts'

/** A chart's titles, and the values that it keeps a copy of, as a table with a column for each series. */
export function chartText(chart: XmlElement): string {
  const from1904 = isOn(chart, 'date1904')
  const titles = descendants(chart, 'title').map((title) =>
    [...descendants(title, 't'), ...descendants(title, 'v')].map(({ text }) => text).join(''),
  )
  const labels = new Map<string, number>()
  const cells = descendants(chart, 'ser').flatMap((series, at) => {
    const categories = pointsOf(child(series, 'cat') ?? child(series, 'xVal'), from1904)
    const values = pointsOf(child(series, 'val') ?? child(series, 'yVal'), from1904)
    const name = descendants(child(series, 'tx'), 'v')
      .map(({ text }) => text)
      .join(' ')
    const points = [...values].flatMap(([index, text]) => {
      // Series may differ in their categories, and one category may come twice.
      const label = categories.get(index) ?? ''
      const key = `${index} ${label}`
      const known = labels.get(key)
      const row = known ?? labels.size + 1
      labels.set(key, row)
      return [{ row, column: at + 1, text }, ...(known ? [] : [{ row, column: 0, text: label }])]
    })
    return [{ row: 0, column: at + 1, text: name }, ...points]
  })
  const table = tableText(cells.map((cell) => ({ ...cell, across: 1, down: 1 })))
  return joinLines([`Chart: ${titles.filter(Boolean).join(', ')}`.replace(/: $/, ''), table || notRead('Its values')])
}

function pointsOf(data: XmlElement | undefined, from1904: boolean): Map<string | undefined, string> {
  const [format] = descendants(data, 'formatCode')
  const points = new Map<string | undefined, string>()
  for (const point of descendants(data, 'pt')) {
    const index = attribute(point, 'idx')
    const stored = child(point, 'v')?.text ?? ''
    const text = format ? readNumber(stored, format.text, from1904).text : stored
    // Categories can have several levels, the innermost first.
    points.set(index, points.has(index) ? `${text} ${points.get(index)}` : text)
  }
  return points
}
