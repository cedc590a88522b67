import { expect, test } from 'vitest'
import { conformWithFiles } from '../src/index.ts'

const fields = { files: { type: 'array', items: { type: 'file' } } }
const report = { id: 'file_1', name: 'report.pdf', mediaType: 'application/pdf', size: 10 }

async function check(files) {
  const asked = []
  const findFile = async (id) => {
    asked.push(id)
    return id === report.id ? report : undefined
  }
  return { ...(await conformWithFiles({ files }, fields, { unknownKeys: 'drop', findFile })), asked }
}

test('a file is looked up once by its id, whatever else is said of it', async () => {
  expect(await check(['file_1', { ...report, name: 'other.exe' }])).toEqual({
    value: { files: [report, report] },
    misfits: [],
    asked: ['file_1'],
  })
})

test('a long list of unknown ids is refused without looking up each', async () => {
  const { misfits, asked } = await check(Array.from({ length: 5000 }, (_, n) => `unknown_${n}`))
  expect({ misfits: misfits.length, asked: asked.length }).toEqual({ misfits: 100, asked: 100 })
})

test('where a text may be a file, a model names the file in an object, and an id alone stays a text', async () => {
  const fields = { part: { type: 'string', orFile: true } }
  const file = { id: 'f', name: 'a.txt', mediaType: 'text/plain', size: 1 }
  const options = { unknownKeys: 'refuse', findFile: async () => file }
  expect((await conformWithFiles({ part: { id: 'f' } }, fields, options)).value).toEqual({ part: file })
  expect((await conformWithFiles({ part: 'f' }, fields, options)).value).toEqual({ part: 'f' })
})
