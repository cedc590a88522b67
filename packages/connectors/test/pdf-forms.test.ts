import { DEFAULT_LIMITS } from '@skein/flow'
import { PDFDocument, PDFHexString } from 'pdf-lib'
import { afterAll, expect, test, vi } from 'vitest'
import { DocumentReader } from '../src/documents/index.ts'

vi.setConfig({ testTimeout: 120_000 })

const reader = new DocumentReader({ limits: DEFAULT_LIMITS })
afterAll(() => reader.close())

/** The lines of a page that `draw` fills. Places are in points from the bottom left corner. */
async function linesOf(draw) {
  const pdf = await PDFDocument.create()
  const page = pdf.addPage()
  const form = pdf.getForm()
  const annotate = (Subtype, text, x, y) => {
    const [Contents, T] = [text, 'Ada'].map(PDFHexString.fromText)
    page.node.addAnnot(
      pdf.context.register(pdf.context.obj({ Subtype, Contents, T, Rect: [x, y - 4, x + 90, y + 14] })),
    )
  }
  const frame = (x, y, width = 90) => ({ x, y: y - 4, width, height: 18 })
  const label = (text, x, y) => page.drawText(text, { x, y, size: 12 })
  const field = (name, value, x, y, options = {}) => {
    const made = form.createTextField(name)
    made.setText(value)
    made.addToPage(page, { ...frame(x, y), ...options })
  }
  draw({ page, form, frame, label, field, annotate })
  const file = { name: 'form.pdf', mediaType: '', bytes: await pdf.save() }
  return (await reader.text(file, new AbortController().signal)).split('\n')
}

test('a field stands after the label on its left, in whatever order they were made', async () => {
  const lines = await linesOf(({ label, field }) => {
    label('Name:', 50, 700)
    label('Town:', 300, 700)
    label('Total due:', 50, 680)
    label('euros', 260, 680)
    label('Left empty:', 50, 660)
    field('a', '481.50', 160, 680)
    field('b', 'Köln', 350, 700)
    field('c', 'Ada', 160, 700)
    field('d', '', 160, 660)
    field('e', 'unseen', 300, 660, { hidden: true })
  })
  expect(lines).toEqual(['Name: Ada Town: Köln', 'Total due: 481.50 euros', 'Left empty:'])
})

test('labels may stand above their fields, or hold a line to write on', async () => {
  const lines = await linesOf(({ label, field }) => {
    label('First name', 50, 700)
    label('Last name', 250, 700)
    label('Date: ______________ Place: ______________', 50, 600)
    field('a', 'Ada', 50, 680)
    field('b', 'Lovelace', 250, 680)
    field('c', '1 May', 84, 600)
    field('d', 'Bonn', 216, 600)
    label('Amount:', 50, 500)
    field('e', '77', 150, 476)
  })
  expect(lines).toEqual(['First name Ada Last name Lovelace', 'Date: 1 May Place: Bonn', 'Amount: 77'])
})

test('check boxes, radio buttons and choices say what was chosen', async () => {
  const lines = await linesOf(({ page, form, frame, label }) => {
    label('Paid', 70, 700)
    label('Disputed', 170, 700)
    label('Member?', 50, 670)
    label('Yes', 140, 670)
    label('No', 220, 670)
    label('Send by', 50, 640)
    label('Insured:', 50, 610)
    for (const [name, x, y] of [
      ['paid', 50, 700],
      ['disputed', 150, 700],
      ['insured', 120, 610],
    ]) {
      form.createCheckBox(name).addToPage(page, frame(x, y, 14))
    }
    form.getCheckBox('paid').check()
    form.getCheckBox('insured').check()
    const member = form.createRadioGroup('member')
    member.addOptionToPage('yes', page, frame(120, 670, 14))
    member.addOptionToPage('no', page, frame(200, 670, 14))
    member.select('no')
    const carrier = form.createDropdown('carrier')
    carrier.addOptions(['Post', 'Courier'])
    carrier.select('Courier')
    carrier.addToPage(page, frame(120, 640))
  })
  expect(lines).toEqual(['[x] Paid [ ] Disputed', 'Member? [ ] Yes [x] No', 'Send by Courier', 'Insured: [x]'])
})

test('rows of fields under column headings stay rows', async () => {
  const lines = await linesOf(({ label, field }) => {
    label('Item', 50, 700)
    label('Price', 250, 700)
    label('Thank you.', 50, 500)
    for (const [at, [item, price]] of [
      ['Bolt', '3'],
      ['Nut', '1'],
    ].entries()) {
      field(`item${at}`, item, 50, 680 - 20 * at)
      field(`price${at}`, price, 250, 680 - 20 * at)
    }
  })
  expect(lines).toEqual(['Item Price', 'Item: Bolt | Price: 3', 'Item: Nut | Price: 1', 'Thank you.'])
})

test('a field below an empty one keeps the heading of its column', async () => {
  const lines = await linesOf(({ label, field }) => {
    label('Item', 50, 700)
    label('Discount', 250, 700)
    field('a', 'Bolt', 50, 680)
    field('b', '', 250, 680)
    field('c', 'Nut', 50, 660)
    field('d', '2', 250, 660)
  })
  expect(lines).toEqual(['Item Discount', 'Item: Bolt', 'Item: Nut | Discount: 2'])
})

test('a field with no label goes by its name, even on a page with no other text', async () => {
  expect(await linesOf(({ field }) => field('total', '481.50', 50, 700))).toEqual(['total: 481.50'])
})

test('text typed on a page stands in its place, and comments follow', async () => {
  const lines = await linesOf(({ label, annotate }) => {
    label('Name:', 50, 700)
    label('Thank you.', 50, 600)
    annotate('Text', 'Check the spelling', 300, 700)
    annotate('FreeText', 'Grace', 100, 700)
  })
  expect(lines).toEqual(['Name: Grace', 'Thank you.', '[Comment by Ada: Check the spelling]'])
})

test('the values of a flattened form stand after their labels too', async () => {
  const lines = await linesOf(({ form, label, field }) => {
    label('Name:', 50, 700)
    label('Total due:', 50, 680)
    label('Thank you.', 50, 600)
    field('a', '481.50', 160, 680)
    field('b', 'Ada', 160, 700)
    form.flatten()
  })
  expect(lines).toEqual(['Name: Ada', 'Total due: 481.50', 'Thank you.'])
})

test('two columns of prose are not taken for labels and values', async () => {
  const columns = [
    ['The first column goes', 'on as follows:', 'and then it ends.'],
    ['The second column', 'has three lines', 'of its own.'],
  ]
  const lines = await linesOf(({ label }) => {
    for (const [x, column] of columns.entries())
      for (const [y, text] of column.entries()) label(text, 50 + 250 * x, 700 - 14 * y)
  })
  expect(lines).toEqual(columns.flat())
})
