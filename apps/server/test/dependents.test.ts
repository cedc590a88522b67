import { afterAll, expect, test } from 'vitest'
import { startSkein, unique } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { agents } = skein.trpc

test('a save that was meant for a deleted agent is refused by the one that took its slug', async () => {
  const slug = unique('twice')
  await agents.create.mutate({ slug })
  const { id, version } = await agents.get.query({ slug })
  await agents.delete.mutate({ slug })
  await agents.create.mutate({ slug })
  const second = await agents.get.query({ slug })
  expect(second.version).toBe(version)
  expect((await agents.list.query()).find((one) => one.slug === slug).id).toBe(second.id)

  const edit = { slug, version, draft: { format: 1, slug, name: 'Edited' } }
  await expect(agents.saveDraft.mutate({ ...edit, id })).rejects.toMatchObject({ data: { code: 'agent-replaced' } })
  expect(await agents.saveDraft.mutate({ ...edit, id: second.id })).toEqual({ slug, version: 2 })
})
