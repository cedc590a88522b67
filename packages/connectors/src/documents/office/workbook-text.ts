import { readWorksheets, storedText } from '../../tables/worksheets.ts'
import { comment, joinBlocks, joinLines } from '../marks.ts'
import { tableText } from '../table-text.ts'
import type { Archive } from './archive.ts'
import { shapeTexts } from './drawing.ts'
import { attribute, child, descendants } from './xml.ts'

/** Each sheet under its name: its cells as the spreadsheet shows them, its comments, its text boxes and charts. */
export function workbookText(archive: Archive, main: string): string {
  const sheets = readWorksheets(archive, main).map(({ name, path, hidden, cells }) => {
    const drawings = archive.related(path, 'drawing')
    const text = joinBlocks([
      tableText(cells),
      commentsText(archive, path),
      ...drawings.flatMap((drawing) => shapeTexts(archive.xml(drawing), { archive, path: drawing })),
    ])
    return text && `Sheet: ${name}${hidden ? ' (hidden)' : ''}\n${text}`
  })
  return joinBlocks(sheets)
}

function commentsText(archive: Archive, sheet: string): string {
  // A thread of comments is stored as a plain one too, behind a paragraph about older versions of Excel.
  const threads = descendants(archive.relatedXml(sheet, 'threadedComment'), 'threadedComment')
  const threaded = new Set(threads.map((each) => attribute(each, 'ref')))
  const plain = descendants(archive.relatedXml(sheet, 'comments'), 'comment')
  const all = [...plain.filter((each) => !threaded.has(attribute(each, 'ref'))), ...threads]
  return joinLines(
    all.map((each) => {
      const body = child(each, 'text')
      const text = comment(undefined, storedText(body) || (body?.text ?? ''))
      return text && `${attribute(each, 'ref')}: ${text}`
    }),
  )
}
