import { afterAll, expect, test, vi } from 'vitest'
import {
  officeOf,
  pdfOf,
  relationsOf,
  savedByLibreOffice,
} from '../../../packages/connectors/test/support/documents.ts'
import { evalsOf } from './support/evals.ts'
import { formOf } from './support/files.ts'
import { agent, startSkein } from './support/index.ts'
import { knowledgeOf } from './support/knowledge.ts'

vi.setConfig({ testTimeout: 120_000 })

const skein = await startSkein()
afterAll(skein.stop)

const partlyScanned = ['lease.pdf', await pdfOf(['The rent is 900.', '', 'Signed in May.'])]
const skipped = { code: 'pages-skipped', message: expect.stringContaining('lease.pdf has no text on page 2 of 3') }

test('a document step warns of pages with no text', async () => {
  const reader = agent({
    inputs: { file: { type: 'file' } },
    steps: [{ name: 'read', kind: 'document', file: '<<input.file>>' }],
    outputs: { text: '<<step.read.text>>' },
  })
  await skein.deploy(reader)
  const file = await (await skein.raw('POST', '/files', formOf(partlyScanned))).json()
  expect(await skein.ok('POST', `/agents/${reader.slug}:execute`, { input: { file } })).toMatchObject({
    status: 'succeeded',
    output: { text: 'The rent is 900.\n\nSigned in May.' },
    warnings: [skipped],
  })
})

test('a collection shows them on the document, and names the slide of a passage', async () => {
  const { add, settled, documents, search } = await knowledgeOf(skein).collection()
  await add(partlyScanned, ['plan.pptx', savedByLibreOffice('plan.pptx')], ['whole.txt', 'Nothing is missing.'])
  await settled()
  expect(Object.fromEntries((await documents()).map(({ name, warnings }) => [name, warnings]))).toEqual({
    'lease.pdf': [skipped],
    'plan.pptx': [{ code: 'pages-skipped', message: expect.stringContaining('slide 2 of 4') }],
    'whole.txt': [],
  })
  expect((await search('pear'))[0].source).toBe('plan.pptx, slide 3')
})

test('a dataset takes the times, percentages and long ids of a workbook as they are', async () => {
  const { draft, upload, cases } = evalsOf(skein)
  const shop = agent({
    inputs: { opens: { type: 'string' }, tax: { type: 'number' }, id: { type: 'string' } },
    outputs: { note: '<<input.opens>>' },
  })
  await draft(shop)
  const headings = ['opens', 'tax', 'id'].map((name) => `<c t="str"><v>${name}</v></c>`).join('')
  const workbookWith = (id) =>
    officeOf('spreadsheetml.sheet', {
      'xl/workbook.xml': '<workbook><sheets><sheet name="Cases" r:id="r1"/></sheets></workbook>',
      'xl/_rels/workbook.xml.rels': relationsOf(['worksheet', 'sheet.xml']),
      'xl/styles.xml': '<styleSheet><cellXfs><xf/><xf numFmtId="20"/><xf numFmtId="10"/></cellXfs></styleSheet>',
      'xl/sheet.xml': `<worksheet><sheetData><row>${headings}</row>
        <row><c s="1"><v>0.39583333333333331</v></c><c s="2"><v>0.125</v></c><c><v>${id}</v></c></row></sheetData></worksheet>`,
    })
  const exact = await upload(shop, workbookWith('1234567890123456789'), 'application/octet-stream')
  expect(exact.status).toBe(200)
  expect(await cases(shop)).toMatchObject([{ input: { opens: '09:30', tax: 0.125, id: '1234567890123456789' } }])
  const rounded = await upload(shop, workbookWith('1.23456789012346E+18'), 'application/octet-stream')
  expect(JSON.stringify(rounded)).toContain('more digits than a workbook keeps')
})
