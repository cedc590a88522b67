import type { Archive } from '../documents/office/archive.ts'
import { attribute, child, children, isTrue, prefixedAttribute, type XmlElement } from '../documents/office/xml.ts'
import { builtInPattern, type CellValue, dayNumber, readNumber, textValue } from './cell-value.ts'
import type { GridCell } from './grid.ts'

/** Only the cells that hold something. Rows and columns count from 0. */
export type Worksheet = { name: string; path: string; hidden: boolean; cells: (GridCell & CellValue)[] }

type Shared = { strings: string[]; patterns: string[]; from1904: boolean }

export function readWorksheets(archive: Archive, main: string): Worksheet[] {
  const workbook = archive.xml(main)
  if (!child(workbook, 'sheets')) throw new Error('It lists no sheets')
  const shared: Shared = {
    strings: [],
    patterns: patternsOf(archive.relatedXml(main, 'styles')),
    from1904: isTrue(attribute(child(workbook, 'workbookPr'), 'date1904')),
  }
  for (const path of archive.related(main, 'sharedStrings')) {
    archive.xml(path, { si: (item) => shared.strings.push(storedText(item)) })
  }
  return children(child(workbook, 'sheets'), 'sheet').flatMap((sheet) => {
    const path = archive.relation(main, prefixedAttribute(sheet, 'id'))?.path
    if (!path) return []
    const hidden = /hidden/i.test(attribute(sheet, 'state') ?? '')
    return { name: unescaped(attribute(sheet, 'name') ?? ''), path, hidden, cells: cellsOf(archive, path, shared) }
  })
}

/** The number pattern of each cell style. */
function patternsOf(styles: XmlElement | undefined): string[] {
  const own = children(child(styles, 'numFmts'), 'numFmt')
  const patterns = new Map(own.map((each) => [attribute(each, 'numFmtId'), attribute(each, 'formatCode')]))
  return children(child(styles, 'cellXfs'), 'xf').map((style) => {
    const id = attribute(style, 'numFmtId')
    return patterns.get(id) ?? builtInPattern(Number(id ?? 0))
  })
}

function cellsOf(archive: Archive, path: string, shared: Shared): Worksheet['cells'] {
  const cells: Worksheet['cells'] = []
  const merges = new Map<string, { across: number; down: number }>()
  let row = -1
  archive.xml(path, {
    // A row or a cell need not say where it is, and then follows the one before.
    row(element) {
      row = (Number(element.attributes.r) || row + 2) - 1
      let column = -1
      for (const cell of children(element, 'c')) {
        column = placeOf(cell.attributes.r)?.column ?? column + 1
        const read = readCell(cell, shared)
        if (read.text) cells.push({ row, column, across: 1, down: 1, value: read.value, text: read.text })
      }
    },
    mergeCell(element) {
      const [first, last] = (attribute(element, 'ref') ?? '').split(':').map(placeOf)
      if (!first || !last || last.column < first.column || last.row < first.row) return
      merges.set(`${first.row} ${first.column}`, {
        across: last.column - first.column + 1,
        down: last.row - first.row + 1,
      })
    },
  })
  if (merges.size > 0) for (const cell of cells) Object.assign(cell, merges.get(`${cell.row} ${cell.column}`))
  return cells
}

function placeOf(reference: string | undefined) {
  const [, letters, digits] = /^\$?([a-z]{1,3})\$?(\d+)$/i.exec(reference ?? '') ?? []
  if (!letters) return undefined
  const column = [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
  return { row: Number(digits) - 1, column: column - 1 }
}

function readCell(cell: XmlElement, { strings, patterns, from1904 }: Shared): CellValue {
  const { t: type, s: style } = cell.attributes
  if (child(cell, 'is')) return textValue(storedText(child(cell, 'is')).trim())
  const result = child(cell, 'v')
  const stored = result?.text.trim() ?? ''
  if (!stored) {
    // Programs write formulas without their results, and leave the sums to the spreadsheet.
    const formula = child(cell, 'f')
    return textValue(formula && !(result && type === 'str') ? `[not calculated: =${formula.text}]` : '')
  }
  const pattern = patterns[Number(style ?? 0)] ?? 'General'
  switch (type) {
    case 's': {
      const text = strings[Number(stored)]
      if (text === undefined) throw new Error('A cell names a text that is missing')
      return textValue(text.trim())
    }
    case 'b':
      return { value: isTrue(stored), text: isTrue(stored) ? 'TRUE' : 'FALSE' }
    case 'd': {
      const days = dayNumber(stored, from1904)
      if (Number.isNaN(days) || pattern === 'General') return textValue(stored)
      return readNumber(String(days), pattern, from1904)
    }
    // An error such as #N/A comes through as text, as it does in CSV.
    case 'e':
    case 'str':
    case 'inlineStr':
      return textValue(unescaped(stored))
    default:
      return readNumber(stored, pattern, from1904)
  }
}

/** Plain or in runs, without the hints on how to pronounce it that Japanese Excel adds. */
export function storedText(item: XmlElement | undefined): string {
  const runs = item ? [item, ...children(item, 'r')] : []
  return unescaped(runs.map((run) => child(run, 't')?.text ?? '').join('')).replace(/\r\n?/g, '\n')
}

/** A workbook writes as `_x000D_` the characters that XML cannot hold. */
const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
