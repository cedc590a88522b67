import { joinLines } from '../marks.ts'
import { readAnnotation } from './annotations.ts'
import type { PageBox, TextFragment } from './boxes.ts'
import { placeEntries } from './layout.ts'
import type { PdfPage } from './pdf.ts'
import { withLineEnds, withValuesAfterLabels } from './stray-values.ts'

/** A page's text, with what was filled in or typed on it where it stands, and its comments below. */
export async function pageText(page: PdfPage): Promise<string> {
  const [{ items }, annotations] = await Promise.all([page.getTextContent(), page.getAnnotations()])
  const viewport = page.getViewport({ scale: 1 })
  page.cleanup()
  // As the page is shown, so that a turned one has its labels on the left too.
  const boxOf = ([x0 = 0, y0 = 0, x1 = 0, y1 = 0]: number[]): PageBox => {
    const [[xa, ya], [xb, yb]] = [viewport.convertToViewportPoint(x0, y0), viewport.convertToViewportPoint(x1, y1)]
    return { left: Math.min(xa, xb), right: Math.max(xa, xb), top: Math.min(ya, yb), bottom: Math.max(ya, yb) }
  }
  const pieces = items.flatMap((item): TextFragment | [] => {
    if (!('str' in item)) return []
    const [a, b, , , x, y] = item.transform
    const [cos, sin] = [Math.cos(Math.atan2(b, a)), Math.sin(Math.atan2(b, a))]
    const corner = [x + item.width * cos - item.height * sin, y + item.width * sin + item.height * cos]
    return { text: item.str, endsLine: item.hasEOL, ...boxOf([x, y, ...corner]) }
  })
  const isVertical = items.some((item) => 'dir' in item && item.dir === 'ttb')
  const lines = isVertical ? pieces : withValuesAfterLabels(withLineEnds(pieces))
  const read = annotations.map((annotation) => ({ ...readAnnotation(annotation), ...boxOf(annotation.rect) }))
  const entries = read.flatMap(({ entry, ...box }) => (entry ? { ...box, ...entry } : []))
  return joinLines([placeEntries(lines, entries).trim(), ...read.map(({ remark }) => remark ?? '')])
}
