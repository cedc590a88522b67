import { DEFAULT_LIMITS } from '@skein/flow'
import { unzipSync, zipSync } from 'fflate'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { DocumentReader } from '../src/documents/index.ts'
import { writeWorkbook } from '../src/tables/index.ts'
import { unpackSheets } from '../src/tables/packed-sheets.ts'
import { officeOf, relationsOf, savedByLibreOffice } from './support/documents.ts'

vi.setConfig({ testTimeout: 120_000 })

const reader = new DocumentReader({ limits: DEFAULT_LIMITS })
afterAll(() => reader.close())

const { signal } = new AbortController()
const read = (bytes, warn?) => reader.text({ name: 'download', mediaType: '', bytes }, signal, warn)
const rowsOf = async (bytes, at = 0) =>
  unpackSheets(await reader.workbook(bytes, signal))[at].rows.map(({ cells }) => cells)

const PRICES = 'Prices\nKind | Item | Price\nFruit | Apple | 1.20\nFruit | Pear | 1.50\nDelivery | Delivery | 4.90'

describe('Word', () => {
  const wordWith = (body, parts = {}) =>
    officeOf('wordprocessingml.document', {
      'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
      'word/_rels/document.xml.rels': relationsOf(...Object.keys(parts).map((name) => [name.split('.')[0], name])),
      ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [`word/${name}`, xml])),
    })
  const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`
  const raised = (text) => `<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>${text}</w:t></w:r>`
  const p = (text, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${run(text)}</w:p>`
  const row = (properties, ...texts) =>
    `<w:tr><w:trPr>${properties}</w:trPr>${texts.map((text) => `<w:tc>${p(text)}</w:tc>`).join('')}</w:tr>`

  test('a contract keeps its header, equation, changes, notes, text box, list numbers and merged cells', async () => {
    expect((await read(savedByLibreOffice('contract.docx'))).split('\n\n')).toEqual([
      'Contract 2041',
      'The angle is θ=π/4.',
      'Pay within 14 days[1]. [Comment by Ada: Too short?]',
      'It costs ~~50~~ 40 for 10^3 pieces.',
      'Offer ends in May',
      '1. Scope\n2. Terms\n  (a) Notice\n  (b) Renewal',
      PRICES,
      '3. Law',
      '[1] Working days.',
    ])
  })

  test('bytes after the end of the archive do no harm, and a changed one is noticed', async () => {
    const bytes = wordWith(p('Pay 100'))
    expect(await read(Buffer.concat([bytes, Buffer.from('\r\n')]))).toBe('Pay 100')
    const stored = Buffer.from(zipSync(unzipSync(bytes), { level: 0 }))
    stored.write('9', stored.indexOf('100'))
    await expect(read(stored)).rejects.toThrow(/damaged/)
  })

  const m = (name, ...inside) =>
    `<m:${name}>${inside.map((each) => (each.startsWith('<') ? each : `<m:r><m:t>${each}</m:t></m:r>`)).join('')}</m:${name}>`
  const square = (base) => m('sSup', m('e', base), m('sup', '2'))

  test.each([
    [
      '(-b±√(b^2-4ac))/(2a)',
      [m('f', m('num', '-b±', m('rad', m('deg'), m('e', square('b'), '-4ac'))), m('den', '2a'))],
    ],
    ['1(1/2)', ['1', m('f', m('num', '1'), m('den', '2'))]],
    ['x^2 3', [square('x'), '3']],
    ['(a+b)^2', [square(m('d', m('e', 'a+b')))]],
    ['∑_(i=1)^n i', [m('nary', m('naryPr', '<m:chr m:val="∑"/>'), m('sub', 'i=1'), m('sup', 'n'), m('e', 'i'))]],
    ['sin(x)', [m('func', m('fName', 'sin'), m('e', 'x'))]],
    ['root(3, 8)', [m('rad', m('deg', '3'), m('e', '8'))]],
    ['[1, 2; 3, 4]', [m('m', m('mr', m('e', '1'), m('e', '2')), m('mr', m('e', '3'), m('e', '4')))]],
  ])('the equation %s', async (text, parts) => {
    expect(await read(wordWith(`<w:p>${m('oMath', ...parts)}</w:p>`))).toBe(text)
  })

  test.each([
    [
      'a row that begins late, and a deleted one',
      `<w:tbl>${row('', 'Item', 'Price')}${row('<w:del/>', 'Old', '9')}${row('<w:gridBefore w:val="1"/>', '5')}</w:tbl>`,
      'Item | Price\n | 5',
    ],
    ['moved text', `<w:p><w:moveFrom>${run('A')}</w:moveFrom>${run('B')}<w:moveTo>${run('A')}</w:moveTo></w:p>`, 'BA'],
    [
      'form fields, filled and not',
      `<w:p><w:r><w:fldChar><w:ffData><w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox></w:ffData></w:fldChar></w:r>
        <w:r><w:instrText>FORMCHECKBOX</w:instrText></w:r>${run(' by ')}
        <w:r><w:fldChar><w:ffData><w:ddList><w:result w:val="1"/><w:listEntry w:val="post"/><w:listEntry w:val="courier"/></w:ddList></w:ffData></w:fldChar></w:r>
        <w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run('Click here')}</w:sdtContent></w:sdt></w:p>`,
      '[x] by courier',
    ],
    [
      'struck runs',
      `<w:p>${run('~~~~ ')}${'<w:r><w:rPr><w:strike/></w:rPr><w:t>5</w:t></w:r>'.repeat(2)}</w:p>`,
      '~~~~ ~~55~~',
    ],
    [
      'a power in several runs',
      `<w:p>${run('10')}${raised('-')}<w:proofErr/>${raised('1')}${raised('2')}</w:p>`,
      '10^-12',
    ],
    ['a power that is a sum', `<w:p>${run('2')}${raised('n')}${raised('+1 ')}${run('ways')}</w:p>`, '2^(n+1) ways'],
    ['an ending in several runs', `<w:p>${run('1')}${raised('s')}${raised('t')}</w:p>`, '1st'],
    [
      'an ActiveX field',
      `<w:p>${run('Total due: ')}<w:r><w:object><w:control r:id="r1"/></w:object></w:r></w:p>`,
      'Total due: [Form control, not read]',
    ],
    ['a symbol', '<w:p><w:r><w:sym w:font="Symbol" w:char="F0B3"/><w:t>5</w:t></w:r></w:p>', '≥5'],
    [
      'an equation of the old editor',
      '<w:p><w:object><o:OLEObject ProgID="Equation.3"/></w:object></w:p>',
      '[Equation, not read]',
    ],
  ])('with %s', async (_what, body, text) => {
    expect(await read(wordWith(body))).toBe(text)
  })

  test('pictures under a header are refused, and a header alone is read', async () => {
    const section = '<w:sectPr><w:headerReference w:type="default" r:id="r1"/></w:sectPr>'
    const parts = { 'header.xml': `<w:hdr>${p('Acme Ltd')}</w:hdr>` }
    const scan = '<w:p><w:r><w:drawing><a:blip r:link="r9"/></w:drawing></w:r></w:p>'
    await expect(read(wordWith(scan + section, parts))).rejects.toThrow(/^download has only pictures/)
    expect(await read(wordWith(section, parts))).toBe('Acme Ltd')
  })

  test('headings take their numbers from their styles, and a list may start again', async () => {
    const level = (depth, format, text) =>
      `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`
    const inList = (id, depth) => `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${id}"/></w:numPr>`
    const heading = (text) => p(text, '<w:pStyle w:val="Heading"/>')
    const body = [heading('A'), p('B', inList(1, 1)), heading('C'), p('D', inList(1, 1)), p('E', inList(2, 0))]
    const parts = {
      'styles.xml': `<w:styles><w:style w:styleId="Heading"><w:pPr>${inList(1, 0)}</w:pPr></w:style></w:styles>`,
      'numbering.xml': `<w:numbering>
        <w:abstractNum w:abstractNumId="7">${level(0, 'upperRoman', 'Part %1')}${level(1, 'decimal', '%1.%2')}</w:abstractNum>
        <w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>
        <w:num w:numId="2"><w:abstractNumId w:val="7"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride></w:num>
      </w:numbering>`,
    }
    expect(await read(wordWith(body.join(''), parts))).toBe('Part I A\n  I.1 B\nPart II C\n  II.1 D\nPart IX E')
  })

  test('a diagram and inserted HTML are read from their own parts', async () => {
    const parts = {
      'data.xml':
        '<dgm:dataModel><dgm:pt><dgm:t><a:p><a:r><a:t>Board</a:t></a:r></a:p></dgm:t></dgm:pt></dgm:dataModel>',
      'chunk.html': '<p>Inserted</p>',
    }
    expect(await read(wordWith('<w:p><dgm:relIds r:dm="r1"/></w:p><w:altChunk r:id="r2"/>', parts))).toBe(
      'Board\n\nInserted',
    )
  })
})

describe('workbooks', () => {
  /** `format` is a pattern, or the number of a built-in one. */
  const workbookWith = (rows, { format = 0, settings = '', after = '' } = {}) =>
    officeOf('spreadsheetml.sheet', {
      'xl/workbook.xml': `<workbook><workbookPr ${settings}/><sheets><sheet name="S" r:id="r1"/></sheets></workbook>`,
      'xl/_rels/workbook.xml.rels': relationsOf(['worksheet', '/xl/sheet.xml'], ['styles', 'styles.xml']),
      'xl/sheet.xml': `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
      'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="200" formatCode='${format}'/></numFmts>
        <cellXfs><xf numFmtId="${typeof format === 'number' ? format : 200}"/></cellXfs></styleSheet>`,
    })
  async function readCell(cell, options?) {
    const bytes = workbookWith(`<row>${cell}</row>`, options)
    return { value: (await rowsOf(bytes))[0][0], text: (await read(bytes)).replace('Sheet: S\n', '') }
  }

  test('the text has every sheet, with cells as they are shown', async () => {
    expect((await read(savedByLibreOffice('shop.xlsx'))).split('\n\n')).toEqual([
      'Sheet: Values\nOpens | 09:30\nWorked | 36:15:20\nDue | 2024-03-01\nPaid | 2024-03-01T14:05:00\nTax | 12.5%\n' +
        'Postcode | 01067\nTotal | $1,234.50\nBarcode | 400638133393112\nDoubled | 2469\nRatio | #DIV/0!',
      'B10: [Comment: Ask Ada]',
      `Sheet: Prices (hidden)\n${PRICES}`,
    ])
  })

  test('the tables have the values, and a merged cell in each of its rows', async () => {
    const bytes = savedByLibreOffice('shop.xlsx')
    expect(Object.fromEntries(await rowsOf(bytes))).toEqual({
      Opens: '09:30',
      Worked: '36:15:20',
      Due: '2024-03-01',
      Paid: '2024-03-01T14:05:00',
      Tax: 0.125,
      Postcode: '01067',
      Total: 1234.5,
      Barcode: 400638133393112,
      Doubled: 2469,
      Ratio: '#DIV/0!',
    })
    expect((await rowsOf(bytes, 1)).slice(0, 4)).toEqual([
      ['Prices', null, null],
      ['Kind', 'Item', 'Price'],
      ['Fruit', 'Apple', '1.20'],
      ['Fruit', 'Pear', '1.50'],
    ])
  })

  test.each([
    ['0.604166666666666', 18, '14:30'],
    ['0.60434027777777777', 20, '14:30:15'],
    ['0', 21, '00:00:00'],
    ['45352.5', 'h:mm', '12:00'],
    ['0.5', '[$-F400]h:mm:ss\\ AM/PM', '12:00:00'],
    ['0.001047453703703704', 47, '00:01:30.500'],
    ['1.5', 46, '36:00:00'],
    ['-0.0625', '[h]:mm', '-01:30'],
    ['0.0625', '[mm]:ss', '01:30:00'],
    ['45352', 14, '2024-03-01'],
    ['45352', 31, '2024-03-01'],
    ['45352', 'mmm yy', '2024-03-01'],
    ['45352.999999999', 22, '2024-03-02T00:00:00'],
    ['45352.25', 14, '2024-03-01T06:00:00'],
    ['59', 14, '1900-02-28'],
    ['1234567890123456789', 0, '1234567890123456789'],
    ['9007199254740993', 1, '9007199254740993'],
    ['9007199254740991', 1, '9007199254740991', 9007199254740991],
    ['1.2345678901234501E+18', 11, '1234567890123450000', 1234567890123450000],
    ['0.30000000000000004', 0, '0.3', 0.3],
    ['0.07', 9, '7%', 0.07],
    ['5', '0 "days"', '5 days', 5],
    ['-5', '#,##0.00_);[Red](#,##0.00)', '(5.00)', -5],
    ['5', ';;;', '5', 5],
  ])('%s in the format %s is %s', async (stored, format, text, value = text) => {
    expect(await readCell(`<c><v>${stored}</v></c>`, { format })).toEqual({ value, text })
  })

  test('dates may count from 1904, or be stored as text', async () => {
    const settings = 'date1904="1"'
    expect((await readCell('<c><v>43890</v></c>', { format: 14, settings })).value).toBe('2024-03-01')
    expect((await readCell('<c t="d"><v>1899-12-30T09:30:00</v></c>', { format: 20 })).value).toBe('09:30')
  })

  test('a formula that was never calculated is not taken for an empty cell', async () => {
    expect((await readCell('<c><f>SUM(B1:B2)</f><v/></c>')).value).toBe('[not calculated: =SUM(B1:B2)]')
  })

  test('a merge of the whole sheet, and a cell in its far corner, cost nothing', async () => {
    const rows = '<row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>2</v></c></row>'
    const bytes = workbookWith(rows, { after: '<mergeCell ref="A1:XFC1048575"/>' })
    expect(await read(bytes)).toBe('Sheet: S\n1\n | 2')
  })

  test('a whole number too large for a spreadsheet is written with all its digits', async () => {
    expect(await rowsOf(await writeWorkbook([[1234567890123456789n]]))).toEqual([['1234567890123456789']])
  })

  test('a Word file is not taken for a damaged workbook', async () => {
    await expect(rowsOf(savedByLibreOffice('contract.docx'))).rejects.toThrow(
      /is a Word document.*not an Excel workbook/,
    )
  })
})

describe('slides', () => {
  test('a deck has its notes, tables and charts, and tells of a slide with no text', async () => {
    const warn = vi.fn()
    expect((await read(savedByLibreOffice('plan.pptx'), warn)).split('\n\n')).toEqual([
      'Slide 1\nGrow in the north\nHold the south',
      'Plan for May',
      'Notes: Mention the budget.',
      `Slide 3\n${PRICES}`,
      'Slide 4 (hidden)\nChart: Sales\n | North\nQ1 | 12\nQ2 | 17.5',
    ])
    expect(warn.mock.calls).toEqual([['pages-skipped', expect.stringContaining('no text on slide 2 of 4')]])
  })

  test('slides come in the order of the show, each with its title first and no page number', async () => {
    const shape = (role, text) =>
      `<p:sp><p:nvSpPr><p:nvPr><p:ph type="${role}"/></p:nvPr></p:nvSpPr><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`
    const slide = (...shapes) => `<p:sld><p:cSld><p:spTree>${shapes.join('')}</p:spTree></p:cSld></p:sld>`
    const deck = officeOf('presentationml.presentation', {
      'ppt/presentation.xml':
        '<p:presentation><p:sldIdLst><p:sldId id="7" r:id="r2"/><p:sldId id="6" r:id="r1"/></p:sldIdLst></p:presentation>',
      'ppt/_rels/presentation.xml.rels': relationsOf(['slide', 'slide1.xml'], ['slide', 'slide2.xml']),
      'ppt/slide1.xml': slide(`<p:grpSp>${shape('body', 'Grouped')}</p:grpSp>`, shape('ftr', 'Acme')),
      'ppt/slide2.xml': slide(
        shape('body', 'Body'),
        shape('sldNum', '1'),
        shape('title', 'Title'),
        shape('ftr', 'Acme'),
      ),
    })
    expect(await read(deck)).toBe('Slide 1\nTitle\n\nBody\n\nAcme\n\nSlide 2\nGrouped')
  })
})
