import { afterAll, expect, test } from 'vitest'
import { createKey } from '../src/access/keys/service.ts'
import { agent, startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

const refusalOf = (call) =>
  call.then(
    () => expect.unreachable(),
    ({ message }) => message,
  )

test('a schema error names the label in the studio, and keeps its code and field over REST', async () => {
  const evaluate = skein.trpc.evals.start.mutate({ slug: 'desk', name: 'golden', budgetUsd: 0, concurrency: 99 })
  expect(await refusalOf(evaluate)).toBe('At once must be at most 50; Budget must be more than 0')

  const { body } = await skein.api('POST', '/agents/desk/datasets/golden:evaluate', { budgetUsd: 0 })
  expect(body).toMatchObject({
    code: 'invalid-input',
    detail: 'budgetUsd: Must be more than 0',
    problems: [{ field: 'budgetUsd', code: 'invalid-input' }],
  })
})

test('a person is told what they cannot do and who can, and a key which right it lacks', async () => {
  const { slug } = agent()
  await skein.deploy({ format: 1, slug })
  const deploy = (role, more?) => refusalOf(skein.member(role).trpc.agents.deploy.mutate({ slugs: [slug], ...more }))
  expect(await deploy('viewer')).toBe('Your role, viewer, cannot deploy agents. Ask a builder or an admin.')
  expect(await deploy('builder', { override: 'Urgent' })).toBe(
    'Your role, builder, cannot override or loosen gates. Ask an admin.',
  )

  const { key } = await createKey(await skein.scope(), { name: 'reader', rights: ['runs:read'] })
  const { body } = await skein.api('GET', '/agents', undefined, { 'x-api-key': key })
  expect(body).toMatchObject({ code: 'forbidden', detail: 'This API key lacks the right agents:read' })
})

test("a file that is not JSON is refused without the parser's message", async () => {
  const { slug } = agent()
  await skein.deploy({ format: 1, slug })
  const { body } = await skein.api('PUT', `/agents/${slug}/datasets/golden`, '<html>Sign in</html>')
  expect(body).toMatchObject({ code: 'invalid-json', detail: 'The file is not valid JSON' })
})

test("a secret's name that is too long is refused in words", async () => {
  const { body } = await skein.api('PUT', `/secrets/${'A'.repeat(101)}`, { value: 'a value' })
  expect(body.detail).toBe('name: Must be at most 100 characters long')
})
