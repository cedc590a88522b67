import { MOST_YAML_CHARACTERS, parseDocumentText } from '@skein/flow'
import { afterAll, expect, test } from 'vitest'
import { evalsOf } from './support/evals.ts'
import { startSkein, unique } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)
const { agents } = skein.trpc

const textOf = (slug) => `# About it.
format: 1
slug: ${slug}
steps:
  # The only step.
  - { name: say, kind: transform, value: { text: 'one' } }  # beside
outputs:
  text: <<step.say.text>>
`
const slugIn = (text) => parseDocumentText(text).slug
const bodyOf = (text) => ({ agents: [parseDocumentText(text)], yaml: [{ agent: slugIn(text), text }] })
const push = (text, more = {}) => skein.ok('POST', '/agents:import', { ...bodyOf(text), ...more })
const pull = async (slug, from = 'draft') =>
  (await skein.ok('GET', `/export?agents=${slug}&from=${from}`)).yaml?.[0].text

async function pushed(more) {
  const slug = unique('written')
  await push(textOf(slug), more)
  return { slug, text: textOf(slug) }
}

test('an import of JSON and a duplicate keep the comments, and the agent itself does not show them', async () => {
  const { slug, text } = await pushed()
  const edited = text.replaceAll('say', 'tell').replace("'one'", "'two'")
  await skein.ok('POST', '/agents:import', { agents: [parseDocumentText(edited)] })
  expect(await pull(slug)).toBe(edited)
  expect((await agents.draftWithYaml.query({ slug })).yaml).toEqual({ text: edited })
  expect(JSON.stringify(await skein.ok('GET', `/agents/${slug}`))).not.toContain('About it')

  await agents.duplicate.mutate({ from: slug, slug: `${slug}-copy` })
  expect(await pull(`${slug}-copy`)).toBe(edited.replace(slug, `${slug}-copy`))
})

test('a comment alone is a new version of the draft, and no change for a gate or a revision', async () => {
  const { slug, text } = await pushed({ deploy: true })
  const { put, evaluate } = evalsOf(skein)
  await put({ slug }, [{ input: {}, expected: { text: 'two' } }])
  await skein.ok('PUT', `/agents/${slug}/gate`, { dataset: 'golden', minPassRate: 1 })
  const second = text.replace("'one'", "'two'")
  await push(second)
  await evaluate({ slug })
  const { draft, version } = await agents.get.query({ slug })
  const typed = { slug, draft, version, yaml: { text: `# Typed.\n${second}` } }
  expect(await agents.saveDraft.mutate(typed)).toEqual({ slug, version: version + 1 })
  await expect(agents.saveDraft.mutate({ ...typed, yaml: { text } })).rejects.toMatchObject({
    data: { code: 'stale-draft' },
  })
  expect(await skein.ok('POST', `/agents/${slug}:deploy`, {})).toEqual({ slug, revision: 2 })

  const again = { ...bodyOf(`# Again.\n${second}`), deploy: true }
  expect((await skein.ok('POST', '/agents:dry-run', again)).changes).toContainEqual(
    expect.objectContaining({ name: slug, effect: 'changed', summary: 'Only its comments' }),
  )
  expect((await skein.ok('POST', '/agents:import', again)).agents).toEqual([{ slug, revision: 2 }])
  expect(await pull(slug, 'deployed')).toBe(`# Again.\n${second}`)
})

test('a rollback and a restore bring back the comments of that revision', async () => {
  const { slug, text } = await pushed({ deploy: true })
  const second = text.replace("'one'", "'two'").replace('About it', 'Later')
  await push(second, { deploy: true })
  await skein.ok('POST', `/agents/${slug}/1:deploy`, {})
  expect([await pull(slug, 'deployed'), await pull(slug)]).toEqual([text, second])
  await agents.restore.mutate({ slug, revision: 1 })
  expect(await pull(slug)).toBe(text)
})

test('an export carries the comments of sub-agents and pinned revisions to another organization', async () => {
  const { slug, text } = await pushed({ deploy: true })
  await push(text.replace("'one'", "'two'").replace('About it', 'Later'), { deploy: true })
  const steps = [{ revision: 1 }, {}].map((pin, i) => ({ name: `c${i}`, kind: 'subagent', agent: slug, ...pin }))
  await skein.deploy({ format: 1, slug: `${slug}-caller`, steps })
  const exported = await skein.ok('GET', `/agents/${slug}-caller/export`)
  expect(exported.yaml).toEqual([
    { agent: slug, text: expect.stringContaining('# Later') },
    { agent: slug, revision: 1, text },
  ])
  const other = await skein.otherOrg()
  await other.ok('POST', '/agents:import', { ...exported, deploy: true })
  expect((await other.ok('GET', `/agents/${slug}-caller/export`)).yaml).toEqual(exported.yaml)
})

test('a text never changes what the agent says, and one that is long is rewritten when it is read', async () => {
  const { slug, text } = await pushed()
  const draft = parseDocumentText(text)
  await skein.ok('POST', '/agents:import', { agents: [draft], yaml: [{ agent: slug, text: '# Kept\nslug: [\0' }] })
  expect(parseDocumentText(await pull(slug))).toEqual(draft)

  const long = `${'# Long.\n'.repeat(3000)}${text}`
  await skein.ok('POST', '/agents:import', { ...bodyOf(long), agents: [{ ...draft, outputs: {} }] })
  expect(await pull(slug)).toBe(long.replace(/outputs:.*/s, 'outputs: {}\n'))
})

test('a value that was removed from a long text is in no answer, and in no copy of the text', async () => {
  const { slug, text } = await pushed()
  const long = `${'# Long.\n'.repeat(3000)}${text}`
  const { version } = await agents.get.query({ slug })
  const yaml = { text: long.replace("'one'", "'hunter2'") }
  await agents.saveDraft.mutate({ slug, version, draft: parseDocumentText(text), yaml })
  expect(await agents.get.query({ slug })).not.toHaveProperty('yaml')
  expect([(await agents.draftWithYaml.query({ slug })).yaml, await pull(slug)]).toEqual([{ text: long }, long])

  await agents.duplicate.mutate({ from: slug, slug: `${slug}-copy` })
  await skein.trpc.deployRequests.ask.mutate({ slug })
  const { db } = await skein.scope()
  const copies = [
    await db.agentYaml.findMany({ where: { slug: `${slug}-copy` } }),
    await db.deployRequest.findMany({ where: { agent: slug } }),
  ]
  for (const rows of copies) expect(JSON.stringify(rows)).toContain("{ text: 'one' }")
})

test('a text past the limit is refused, and a text goes with its agent', async () => {
  const { slug, text } = await pushed({ deploy: true })
  const yaml = [{ agent: slug, text: '#'.repeat(MOST_YAML_CHARACTERS + 1) }]
  const refused = await skein.api('POST', '/agents:import', { ...bodyOf(text), yaml })
  expect(JSON.stringify(refused.body)).toContain('up to 1,000,000 characters')
  expect(await pull(slug)).toBe(text)

  await skein.ok('DELETE', `/agents/${slug}`)
  await skein.deploy(parseDocumentText(text))
  expect([await pull(slug), await pull(slug, 'deployed')]).toEqual([undefined, undefined])
})
