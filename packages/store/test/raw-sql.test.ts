import { expect, test } from 'vitest'
import { searchIndex } from '../src/search/index.ts'
import { testStore } from './support/index.ts'

test("the search index gives nothing of another organization's, even by the same ids", async () => {
  const { db, other } = await testStore()
  const space = { table: 'Passage', id: 'handbook' }
  const document = { orgId: db.orgId, id: 'doc', fileId: '', name: '', size: 0, status: 'ready' }
  await db.collection.create({ data: { id: space.id, name: '', documents: { create: document } } })
  const { seq } = await db.passage.create({ data: { collectionId: space.id, documentId: 'doc', text: '' } })
  const [mine, theirs] = [searchIndex(db), searchIndex(other)]
  await mine.addText(space, [{ seq, terms: ['refund'] }])
  await mine.addVectors(space.id, [{ seq, vector: [1, 0] }])

  expect(await theirs.matchText(space, ['refund'], 5)).toEqual([])
  expect(await theirs.nearest(space.id, [1, 0], 5)).toEqual([])
  // Vectors of another length would give `undefined`.
  expect(await theirs.nearest(space.id, [1, 0, 0], 5)).toEqual([])
  expect(await theirs.nearest(space.id, [1], 5)).toEqual([])

  expect(await mine.matchText(space, ['refund'], 5)).toMatchObject([{ seq }])
  expect(await mine.nearest(space.id, [1, 0], 5)).toMatchObject([{ seq }])
})
