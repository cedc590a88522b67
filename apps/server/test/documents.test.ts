import { afterAll, expect, test, vi } from 'vitest'
import { pdfOf, savedByLibreOffice } from '../../../packages/connectors/test/support/documents.ts'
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
