import { gzipSync } from 'node:zlib'
import { DEFAULT_LIMITS } from '@skein/flow'
import { unzipSync, zipSync } from 'fflate'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { DocumentReader } from '../src/documents/index.ts'
import { JAPANESE_PDF, pdfOf, wordOf, zipOf } from './support/documents.ts'

vi.setConfig({ testTimeout: 120_000 })

const reader = new DocumentReader({ limits: { ...DEFAULT_LIMITS, fileBytes: 2_000_000, resultBytes: 100_000 } })
afterAll(() => reader.close())

const { signal } = new AbortController()
const read = (name, bytes, mediaType = 'application/octet-stream') =>
  reader.text({ name, mediaType, bytes: Buffer.from(bytes) }, signal)
const refusal = (code, message) => ({ code, message: expect.stringMatching(message) })

describe('reading', () => {
  test('a PDF keeps its pages apart, whatever it is called', async () => {
    const bytes = await pdfOf(['Grüße aus Köln', '', 'Third page'])
    expect(await reader.read({ name: 'download', mediaType: 'text/plain', bytes }, signal)).toEqual({
      parts: ['Grüße aus Köln', '', 'Third page'],
      paged: true,
    })
    expect(await read('a.pdf', bytes)).toBe('Grüße aus Köln\n\nThird page')
  })

  test('a PDF that relies on a predefined character map', async () => {
    expect(await read('tokyo.pdf', JAPANESE_PDF)).toBe('東京')
  })

  test('a Word file keeps its headings and the rows of its tables', async () => {
    const rows = [
      ['Plan', 'Days'],
      ['Basic', '14'],
    ]
    const text = await read('policy.docx', await wordOf({ heading: 'Refunds', paragraphs: ['返金 <b> & more'], rows }))
    expect(text).toBe('Refunds\n\n返金 <b> & more\n\nPlan | Days\nBasic | 14')
  })

  test('HTML loses its markup and scripts, and is decoded as it declares', async () => {
    const page = '<meta charset="windows-1252"><title>T</title><script>x()</script><h1>Caf\xe9</h1><p>5 \x80 &amp; up'
    expect(await read('page.HTM', Buffer.from(page, 'latin1'))).toBe('Café\n\n5 € & up')
  })

  test.each([
    ['UTF-8', Buffer.from('# Köln\nzwei')],
    ['a byte order mark and CRLF', Buffer.from('\ufeff# Köln\r\nzwei')],
    ['UTF-16', Buffer.from('\ufeff# Köln\r\nzwei', 'utf16le')],
    ['UTF-16, big-endian', Buffer.from('\ufeff# Köln\nzwei', 'utf16le').swap16()],
    ['CR alone', Buffer.from('# Köln\rzwei')],
  ])('text saved with %s reads the same', async (_form, bytes) => {
    expect(await read('notes.md', bytes)).toBe('# Köln\nzwei')
  })

  test('a charset in the media type is honoured', async () => {
    expect(await read('a.txt', Buffer.from('K\xf6ln', 'latin1'), 'text/plain; charset=iso-8859-1')).toBe('Köln')
  })
})

describe('refusing', () => {
  const compound = (stream) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')])
  const withBody = async (xml, others = {}) =>
    zipOf({ ...unzipSync(await wordOf({ heading: 'A' })), 'word/document.xml': xml, ...others })

  test.each([
    ['scan.pdf', () => pdfOf(['', '']), /^scan\.pdf has no text/],
    ['locked.pdf', () => pdfOf(['Hidden'], { encrypted: true }), /^locked\.pdf is encrypted/],
    ['broken.pdf', () => '%PDF-1.7 and no more', /^broken\.pdf is damaged/],
    ['empty.pdf', () => '', /^empty\.pdf is damaged/],
    ['cut.docx', async () => (await wordOf({ heading: 'A' })).subarray(0, 900), /^cut\.docx is damaged/],
    [
      'sheet.xlsx',
      () => zipSync({ 'xl/workbook.xml': Buffer.from('<a/>') }),
      /^sheet\.xlsx is damaged or is not an Excel workbook/,
    ],
    ['book.epub', () => zipOf({ mimetype: 'application/epub+zip' }), /^book\.epub is an EPUB e-book/],
    ['book.docx', () => zipOf({ 'META-INF/container.xml': '<container/>' }), /^book\.docx is an EPUB e-book/],
    ['a.odt', () => zipOf({ mimetype: 'application/vnd.oasis.opendocument.text' }), /is an OpenDocument text/],
    ['a.ods', () => zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' }), /spreadsheet.*\.xlsx$/],
    ['a.xlsb', () => zipOf({ 'xl/workbook.bin': '' }), /is a binary Excel workbook/],
    ['a.pages', () => zipOf({ 'Index/Document.iwa': '' }), /is a Pages, Numbers or Keynote file/],
    ['all.zip', () => zipOf({ 'a.txt': 'A' }), /^all\.zip is a ZIP archive/],
    ['all.tar.gz', () => gzipSync('A'), /is a compressed archive/],
    ['rich.doc', () => '{\\rtf1 A}', /^rich\.doc is an RTF file/],
    ['old.xls', () => compound('Workbook WordDocument'), /old Office format, Excel.*\.xlsx$/],
    ['old.ppt', () => compound('PowerPoint Document'), /old Office format, PowerPoint/],
    ['mail.msg', () => compound('__substg1.0_'), /is an Outlook message/],
    ['half.docx', () => withBody('<w:document><w:p><w:t>Half'), /^half\.docx is damaged/],
    ['scan.docx', () => withBody('<w:document/>', { 'word/media/scan.png': 'PNG' }), /^scan\.docx has only pictures/],
    ['locked.docx', () => compound('EncryptedPackage'), /^locked\.docx is encrypted/],
    ['old.doc', () => compound('WordDocument'), /^old\.doc is in an old Office format/],
    ['ansi.txt', () => Buffer.from('K\xf6ln', 'latin1'), /^ansi\.txt is not UTF-8 text/],
    ['program', () => 'ELF\0\0', /^program holds binary data/],
  ])('%s is refused by name and cause', async (name, make, message) => {
    await expect(read(name, await make())).rejects.toMatchObject(refusal('invalid-input', message))
  })

  test('a file, its text and its unpacked size each have a limit', async () => {
    const past = (message) => refusal('limit-exceeded', message)
    await expect(read('big.txt', Buffer.alloc(2_000_001, 'a'))).rejects.toMatchObject(past(/big\.txt.*fileBytes/))
    await expect(read('long.txt', 'a'.repeat(100_001))).rejects.toMatchObject(past(/long\.txt.*resultBytes/))
    const parts = unzipSync(await wordOf({ heading: 'A' }))
    const bomb = zipSync({ ...parts, 'word/document.xml': Buffer.alloc(20_000_000, ' ') })
    await expect(read('bomb.docx', bomb)).rejects.toMatchObject(past(/bomb\.docx, once unpacked.*fileBytes/))
  })

  test('an archive that lies about its size is stopped as it unpacks', async () => {
    const bomb = zipOf({ 'ppt/slides/slide1.xml': Buffer.alloc(20_000_000, ' ') })
    bomb.writeUInt32LE(10, bomb.lastIndexOf('PK\x01\x02') + 24)
    await expect(read('bomb.pptx', bomb)).rejects.toMatchObject(refusal('limit-exceeded', /once unpacked/))
  })
})

describe('pages with no text', () => {
  const warningsOf = async (pages) => {
    const warnings = []
    const file = { name: 'a.pdf', mediaType: '', bytes: await pdfOf(pages) }
    await reader.text(file, signal, (...warning) => warnings.push(warning))
    return warnings
  }

  test('are named in a warning', async () => {
    expect(await warningsOf(['One', '', '', 'Four', '', '', '', '', 'Nine', ''])).toEqual([
      ['pages-skipped', expect.stringMatching(/^a\.pdf has no text on pages 2, 3, 5-8 and 10 of 10,/)],
    ])
  })

  test('a document without any gives none', async () => {
    expect(await warningsOf(['One', 'Two'])).toEqual([])
  })
})

describe('HTML', () => {
  const table = (...rows) => `<table>${rows.map((row) => `<tr>${row}`).join('')}</table>`
  const HEAD = '<th>Kind<th>Item<th>Price'

  test.each([
    [
      'merged cells',
      table(
        '<td colspan=99>Prices',
        HEAD,
        '<td rowspan=2>Fruit<td>Apple<td>1',
        '<td>Pear<td>2',
        '<td colspan=2>Post<td>3',
      ),
      'Prices\nKind | Item | Price\nFruit | Apple | 1\nFruit | Pear | 2\nPost | Post | 3',
    ],
    [
      'a merge on the right',
      table(HEAD, '<td>A<td>B<td rowspan=0>1', '<td>C<td>D'),
      'Kind | Item | Price\nA | B | 1\nC | D | 1',
    ],
    ['an empty first cell', table(HEAD, '<td><td>B<td>1'), 'Kind | Item | Price\n | B | 1'],
    [
      'bars and lines in a cell',
      table(HEAD, '<td>A|B<td><p>C<p>D<br>E<td>1'),
      'Kind | Item | Price\nA\\|B | C D E | 1',
    ],
    [
      'a long merged cell',
      table(`<td rowspan=2>${'a'.repeat(201)}<td>1`, '<td>2'),
      `${'a'.repeat(201)} | 1\n(as above) | 2`,
    ],
    [
      'a caption, a foot before the body, and a form around rows',
      '<table><caption>May</caption><tfoot><tr><td>Sum<td>3</tfoot><tbody><form><tr><td>A<td>3</tr></form></tbody></table>',
      'May\nA | 3\nSum | 3',
    ],
    [
      'a table that frames another',
      table(`<td><p>Hello</p>${table('<td>A<td>1', '<td>B<td>2')}`),
      'Hello\n\nA | 1\nB | 2',
    ],
    ['a picture that fills a cell', table('<td>Backups<td><img alt="Yes">'), 'Backups | Yes'],
    [
      'a filled form',
      'Total: <input value="481.50"><input type=hidden value=x><input type=checkbox checked>Paid <select><option>Post<option selected>Courier</select>',
      'Total: 481.50 [x] Paid Courier',
    ],
    [
      'powers and struck prices',
      '10<sup>3</sup> on the 1<sup>st</sup>: <del>50</del> 40',
      '10^3 on the 1st: ~~50~~ 40',
    ],
    [
      'an equation',
      '<math><semantics><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation encoding="application/x-tex">\\frac12</annotation></semantics></math>',
      '\\frac12',
    ],
    ...[
      ['1(1/2)', '<mn>1</mn> <mfrac> <mn>1</mn> <mn>2</mn> </mfrac>'],
      ['10^(n+1)', '<msup><mn>10</mn><mrow><mi>n</mi><mo>+</mo><mn>1</mn></mrow></msup>'],
      ['√2=root(4, 4)', '<msqrt><mn>2</mn></msqrt><mo>=</mo><mroot><mn>4</mn><mn>4</mn></mroot>'],
      ['∑_0^n i', '<munderover><mo>∑</mo><mn>0</mn><mi>n</mi></munderover><mi>i</mi>'],
      ['f[1,2)', '<mi>f</mi><mfenced open="["><mn>1</mn><mn>2</mn></mfenced>'],
      ['[1, 2]', '<mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr></mtable>'],
      [
        'sin x',
        '<semantics><mrow><mi>sin</mi><mo>&#x2061;</mo><mi>x</mi></mrow><annotation>A</annotation></semantics>',
      ],
    ].map(([text, mathml]) => [`the equation ${text} and no TeX`, `<math>${mathml}</math>`, text]),
  ])('with %s', async (_what, html, text) => {
    expect(await read('a.html', html)).toBe(text)
  })

  test('an article keeps the check boxes of its tables and tasks', async () => {
    const prose = `<p>${'The plans differ, and here is how. '.repeat(20)}</p>`
    const table = '<table><tr><th>Plan<th>Backups<tr><td>Pro<td><input type="checkbox" checked></table>'
    const tasks = '<ul><li><input type="checkbox" disabled> Move the data</ul>'
    const { text } = await reader.article(`<article>${prose}${table}${tasks}${prose}</article>`, signal)
    expect(text).toContain('Plan | Backups\nPro | [x]\n\n- [ ] Move the data')
  })
})
