import { afterAll, expect, test } from 'vitest'
import { formOf } from './support/files.ts'
import { startSkein } from './support/index.ts'
import { knowledgeOf } from './support/knowledge.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { collection, embedder } = knowledgeOf(skein)

const OLD = 'A refund takes 30 days.'
const NEW = 'A refund takes 14 days.'

async function withPolicy(settings?) {
  const made = await collection(settings)
  await made.add(['policy.md', OLD])
  await made.settled()
  return {
    ...made,
    async replace(text) {
      const response = await skein.raw('POST', `${made.path}/documents?replace=true`, formOf(['policy.md', text]))
      return (await response.json()).documents[0]
    },
    found: async () => (await made.search('refund')).map(({ text }) => text).sort(),
  }
}

test('the old version is found until the new one has been read, and is then gone with its file', async () => {
  let release
  const held = new Promise((resolve) => {
    release = resolve
  })
  const model = await embedder((texts) => (texts.includes(NEW) ? held : undefined))
  const policy = await withPolicy({ embeddingModel: model.name })
  const { id } = await policy.replace(NEW)
  const [, old] = await policy.documents()
  expect({ found: await policy.found(), replacedBy: old.replacedBy }).toEqual({ found: [OLD], replacedBy: id })

  release()
  await policy.settled()
  expect(await policy.found()).toEqual([NEW])
  expect(await policy.documents()).toMatchObject([{ id }])
  expect((await skein.raw('GET', `/files/${old.fileId}`)).status).toBe(404)
})

test('the old version stays if the new one cannot be read, and stands alone once that is removed', async () => {
  const policy = await withPolicy()
  const { id } = await policy.replace(' ')
  await policy.settled()
  expect(await policy.found()).toEqual([OLD])
  await skein.ok('DELETE', `${policy.path}/documents/${id}`)
  expect(await policy.documents()).toMatchObject([{ status: 'ready', replacedBy: null }])
})

test('without replace both stand, and replacing by one of them leaves only that one', async () => {
  const policy = await withPolicy()
  await policy.add(['policy.md', NEW])
  await policy.settled()
  expect(await policy.found()).toEqual([NEW, OLD])
  await policy.replace(OLD)
  expect(await policy.found()).toEqual([OLD])
})
