import { spanOf } from '../../tables/grid.ts'
import { joinLines, joinRuns, notRead, type Run } from '../marks.ts'
import { tableText } from '../table-text.ts'
import type { Archive } from './archive.ts'
import { chartText } from './chart.ts'
import { equationText } from './equation.ts'
import { numeral } from './numerals.ts'
import { attribute, child, children, descendants, isTrue, prefixedAttribute, type XmlElement } from './xml.ts'

/** The part that holds a drawing, through which its charts and diagrams are found. */
export type DrawingPart = { archive: Archive; path: string }

const DEEPEST_LEVEL = 8

/** The text of each shape, table, chart and diagram in a drawing, in the order in which they are stored. */
export function shapeTexts(element: XmlElement, place: DrawingPart): string[] {
  switch (element.name) {
    case 'txBody':
      return [bodyText(element)]
    case 'tbl':
      return [drawnTableText(element)]
    case 'chart':
    case 'relIds':
      return [linkedGraphicText(element, place)]
    case 'oleObj':
      return [notRead('Embedded file')]
    default:
      return element.children.flatMap((each) => shapeTexts(each, place))
  }
}

/** A chart or a SmartArt diagram, whose content is in a part of its own. */
export function linkedGraphicText(link: XmlElement, { archive, path }: DrawingPart): string {
  const isChart = link.name === 'chart'
  const target = archive.relation(path, prefixedAttribute(link, isChart ? 'id' : 'dm'))?.path
  if (!target || !archive.has(target)) return notRead(isChart ? 'Chart' : 'Diagram')
  const part = archive.xml(target)
  if (isChart) return chartText(part)
  return joinLines(descendants(part, 'pt').map((point) => bodyText(child(point, 't'))))
}

/** A line for each paragraph. */
export function bodyText(body: XmlElement | undefined): string {
  const counts: number[] = []
  const lines = children(body, 'p').map((paragraph) => {
    const text = joinRuns(paragraph.children.map((run) => ({ text: runText(run), look: lookOf(run) }))).trim()
    if (!text) return ''
    const properties = child(paragraph, 'pPr')
    const depth = Math.min(Math.abs(Number.parseInt(attribute(properties, 'lvl') ?? '', 10)) || 0, DEEPEST_LEVEL)
    const numbering = child(properties, 'buAutoNum')
    const count = (counts[depth] ?? spanOf(attribute(numbering, 'startAt')) - 1) + 1
    counts.length = depth
    if (!numbering) return '  '.repeat(depth) + (child(properties, 'buChar') ? '- ' : '') + text
    counts[depth] = count
    const style = attribute(numbering, 'type') ?? ''
    const label = `${style.endsWith('ParenBoth') ? '(' : ''}${numeral(count, style)}${style.includes('Paren') ? ')' : '.'}`
    return `${'  '.repeat(depth)}${label} ${text}`
  })
  return joinLines(lines)
}

function runText(run: XmlElement): string {
  if (run.name === 'br') return '\n'
  if (run.name === 'm') return run.children.map(equationText).join('')
  if (attribute(run, 'type') === 'slidenum') return ''
  return child(run, 't')?.text ?? ''
}

function lookOf(run: XmlElement): Run['look'] {
  const looks = child(run, 'rPr')
  if (/^(sng|dbl)Strike$/.test(attribute(looks, 'strike') ?? '')) return 'struck'
  return Number.parseFloat(attribute(looks, 'baseline') ?? '') > 0 ? 'raised' : undefined
}

/** Every place has an element, and those that a merged cell covers say so. */
function drawnTableText(table: XmlElement): string {
  const cells = children(table, 'tr').flatMap((element, row) =>
    children(element, 'tc').flatMap((cell, column) => {
      if (isTrue(attribute(cell, 'hMerge')) || isTrue(attribute(cell, 'vMerge'))) return []
      const [across, down] = [spanOf(attribute(cell, 'gridSpan')), spanOf(attribute(cell, 'rowSpan'))]
      return { row, column, across, down, text: bodyText(child(cell, 'txBody')) }
    }),
  )
  return tableText(cells)
}
