import { afterAll, expect, test } from 'vitest'
import { memoryPorts } from '../src/resources/memory/ports.ts'
import { agent, startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

test('a scope from context is not stored, and a person can still find and delete its notes', async () => {
  const scope = await skein.scope()
  const noteScope = (user) => ({ agent: 'helper', scope: user, label: '[context user]' })
  const { memory } = memoryPorts(scope, false)
  const note = await memory.save(noteScope('ann@example.com'), 'Likes tea', 'one')
  await memory.save(noteScope('bob@example.com'), 'Likes coffee', 'two')
  expect(JSON.stringify(await scope.db.note.findMany())).not.toContain('example.com')
  expect(await memory.forget(noteScope('bob@example.com'), note.id)).toBe(false)
  expect(await memoryPorts(scope, true).memory.search(noteScope('ann@example.com'), '')).toEqual([])

  await skein.restart()
  const owner = { agent: 'helper', test: false }
  const found = await skein.trpc.memory.findScopeId.mutate({ ...owner, scope: 'ann@example.com' })
  expect((await skein.trpc.memory.notes.query({ ...owner, scopeId: found })).items).toMatchObject([note])
  await expect(skein.member('viewer').trpc.memory.deleteNotes.mutate(owner)).rejects.toThrow(
    'Your role, viewer, cannot',
  )
  await skein.trpc.memory.deleteNotes.mutate({ ...owner, scopeId: found })
  expect((await skein.trpc.memory.notes.query(owner)).items).toMatchObject([{ text: 'Likes coffee' }])
})

test('runs keep only what is new, until a person deletes the state', async () => {
  const filter = agent({
    inputs: { ids: { type: 'array' } },
    steps: [{ name: 'fresh', kind: 'state', op: 'addNew', key: 'seen', value: '<<input.ids>>' }],
    outputs: { ids: '<<step.fresh.value>>' },
  })
  await skein.deploy(filter)
  const run = async (...ids) =>
    (await skein.ok('POST', `/agents/${filter.slug}:execute`, { input: { ids } })).output.ids
  expect([await run(1, 2), await run(2, 3)]).toEqual([[1, 2], [3]])

  const owner = { agent: filter.slug, test: false }
  const [entry] = (await skein.trpc.memory.state.query(owner)).items
  expect(entry).toMatchObject({ key: 'seen', members: 3, preview: '[3,2,1]' })
  await skein.trpc.memory.deleteState.mutate({ ...owner, id: entry.id })
  expect(await run(2)).toEqual([2])
})

test('notes and state that were written after the page was loaded are not deleted unseen', async () => {
  const owner = { agent: 'busy', test: true }
  const { memory, state } = memoryPorts(await skein.scope(), true)
  const noteScope = { agent: 'busy', scope: '', label: '' }
  const api = skein.trpc.memory
  await memory.save(noteScope, 'Seen', 'note 1')
  await state.set('busy', 'cursor', 1, 'state 1')
  await state.set('busy', 'quiet', 1, 'state 2')
  const [notes, entries] = [await api.notes.query(owner), await api.state.query(owner)]
  await memory.save(noteScope, 'Not seen', 'note 2')
  await state.set('busy', 'cursor', 2, 'state 3')

  const deleteKey = (key) => {
    const { id, version } = entries.items.find((entry) => entry.key === key)
    return api.deleteState.mutate({ ...owner, id, basedOn: version })
  }
  await expect(api.deleteNotes.mutate({ ...owner, basedOn: notes.version })).rejects.toThrow('changed after you loaded')
  await expect(api.deleteState.mutate({ ...owner, basedOn: entries.version })).rejects.toThrow('The state was changed')
  await expect(deleteKey('cursor')).rejects.toThrow('This value was changed')
  expect(await deleteKey('quiet')).toBe(1)
  expect(await api.totals.query({ agent: 'busy' })).toEqual({
    live: { notes: 0, state: 0, conversations: 0 },
    test: { notes: 2, state: 1, conversations: 0 },
  })
  expect(await api.deleteNotes.mutate({ ...owner, basedOn: (await api.notes.query(owner)).version })).toBe(2)
  expect(await api.deleteState.mutate({ ...owner, basedOn: (await api.state.query(owner)).version })).toBe(1)
})
