import { readFileSync } from 'node:fs'
import { Document, HeadingLevel, Packer, Paragraph, Table, TableCell, TableRow } from 'docx'
import { zipSync } from 'fflate'
import { PDFDocument, PDFString } from 'pdf-lib'

/** A PDF with a page for each text. An empty text gives a page with only a drawing, like a scan. */
export async function pdfOf(pages, { encrypted = false } = {}) {
  const pdf = await PDFDocument.create()
  for (const text of pages) {
    const page = pdf.addPage()
    if (text) page.drawText(text, { x: 50, y: 700, size: 12, lineHeight: 16, maxWidth: 480 })
    else page.drawRectangle({ x: 50, y: 50, width: 200, height: 200 })
  }
  if (encrypted) {
    const { context } = pdf
    const [O, U, id] = ['o', 'u', 'i'].map((letter) => PDFString.of(letter.repeat(32)))
    context.trailerInfo.Encrypt = context.register(context.obj({ Filter: 'Standard', V: 1, R: 2, P: -4, O, U }))
    context.trailerInfo.ID = context.obj([id, id])
  }
  return Buffer.from(await pdf.save({ useObjectStreams: !encrypted }))
}

export function wordOf({ heading, paragraphs = [], rows }) {
  const cell = (text) => new TableCell({ children: [new Paragraph(text)] })
  const children = [
    new Paragraph({ text: heading, heading: HeadingLevel.HEADING_1 }),
    ...paragraphs.map((text) => new Paragraph(text)),
    ...(rows ? [new Table({ rows: rows.map((row) => new TableRow({ children: row.map(cell) })) })] : []),
  ]
  return Packer.toBuffer(new Document({ sections: [{ children }] }))
}

/** Says 東京 in Shift JIS, in a font that is not embedded, as older Japanese programs write it. */
export const JAPANESE_PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>> endobj
4 0 obj <</Length 38>> stream
BT /F 12 Tf 50 700 Td <938c8b9e> Tj ET
endstream endobj
5 0 obj <</Type/Font/Subtype/Type0/BaseFont/MS-Mincho/Encoding/90ms-RKSJ-H/DescendantFonts[6 0 R]>> endobj
6 0 obj <</Type/Font/Subtype/CIDFontType2/BaseFont/MS-Mincho/FontDescriptor<</FontName/MS-Mincho/Flags 6>>
/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>>> endobj
trailer <</Root 1 0 R>>`

/** A small file of our own in `office/`, as LibreOffice saved it. */
export const savedByLibreOffice = (name) => readFileSync(new URL(`office/${name}`, import.meta.url))

export const zipOf = (parts) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, part]) => [path, Buffer.from(part)]))))

/** `links` are `[type, target]`, and get the ids r1, r2 and so on. */
export const relationsOf = (...links) =>
  `<Relationships>${links
    .map(([type, target], at) => `<Relationship Id="r${at + 1}" Type="http://example.com/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`

/** An Office file from its XML, for what only Microsoft's programs write. The first part is the main one. */
export const officeOf = (kind, parts) =>
  zipOf({
    '[Content_Types].xml': `<Types><Override ContentType="application/vnd.openxmlformats-officedocument.${kind}.main+xml"/></Types>`,
    '_rels/.rels': relationsOf(['officeDocument', Object.keys(parts)[0]]),
    ...parts,
  })
