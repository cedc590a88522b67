import { afterAll, expect, test } from 'vitest'
import { scoreEqual, scoreSubset } from '../src/evaluations/scoring/values.ts'
import { evalsOf, labelled, labeller } from './support/evals.ts'
import { startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

const { draft, put, evaluate } = evalsOf(skein)

test('an edited case is one pair, the earlier evaluation is before, and a program gets what it always got', async () => {
  const target = labeller('text')
  const { slug } = target
  await draft(target)
  await put(target, labelled({ same: 'same', expectation: 'expectation', input: 'input', gone: 'gone' }))
  const older = await evaluate(target)
  await put(target, labelled({ same: 'same', expectation: 'edited', edited: 'input', added: 'added' }))
  const newer = await evaluate(target)

  const compared = await skein.trpc.evals.compare.query({ slug, id: older.id, baseline: newer.id, byTime: true })
  expect(compared).toMatchObject({
    before: { id: older.id },
    after: { id: newer.id },
    counts: { edited: 2, unmatched: 2, passing: 1, regressed: 0 },
    others: { before: { total: 3, passed: 3 }, after: { total: 3, passed: 1 } },
  })
  expect(compared.cases.map(({ change, before, after }) => [change, before?.input.text, after?.input.text])).toEqual([
    ['edited', 'expectation', 'expectation'],
    ['edited', 'input', 'edited'],
    ['unmatched', undefined, 'added'],
    ['unmatched', 'gone', undefined],
    ['passing', 'same', 'same'],
  ])
  expect(
    await skein.ok('GET', `/agents/${slug}/evaluations/${older.id}/comparison?baseline=${newer.id}`),
  ).toMatchObject({
    before: { id: newer.id },
    counts: { edited: 0, unmatched: 6 },
  })
})

test('a reason shows long values where they differ', () => {
  const start = 'Thank you for writing. '.repeat(20)
  const [expected, got] = [`${start}We refund 12.`, `${start}We refund 88.`]
  const reason = /Expected ….{20,}We refund 12\.", got ….{20,}We refund 88\."$/
  expect(scoreEqual(got, expected).reason).toMatch(reason)
  expect(scoreSubset({ reply: got }, { reply: expected }).reason).toMatch(reason)
  expect(scoreEqual(got.toUpperCase(), expected, true).reason).toMatch(/refund 12.*REFUND 88/)
  expect(scoreEqual({ z: 2, a: start }, { a: start, z: 1 }).reason).toMatch(/"z":1}, got .*"z":2}$/)
  expect(scoreEqual('b', 'a').reason).toBe('Expected "a", got "b"')
})
