import { expect, test } from 'vitest'
import { Compiler } from '../src/index.ts'
import { agent, catalogOf } from './support.ts'

const catalog = { ...catalogOf(), models: ['m'], secrets: ['CRM_TOKEN'] }
const problemsOf = (step, known = catalog) => new Compiler(known).check(agent('a', { steps: [step] })).problems
const request = (key) => ({ name: 'get', kind: 'http', url: 'https://example.com', headers: { key } })

test('a secret that is not there is a warning, with the nearest name', () => {
  expect(problemsOf(request('Bearer <<secret.CRM_TOKN>>'))).toMatchObject([
    {
      code: 'unknown-secret',
      severity: 'warning',
      step: 'get',
      field: 'headers.key',
      message: 'There is no secret CRM_TOKN, so this request fails until it is added. Did you mean CRM_TOKEN?',
      fix: { text: '.CRM_TOKEN' },
    },
  ])
})

test("another service's secret is not offered as the fix", () => {
  const [{ message, fix }] = problemsOf(request('<<secret.SHOP_TOKEN>>'))
  expect({ message, fix }).toEqual({ message: expect.not.stringContaining('CRM_TOKEN'), fix: undefined })
})

test.each([
  ['<<secret.CRM_TOKEN>>', []],
  ['<<secret.NOPE ?? "none">>', []],
  ['<<secret.NOPE ?? secret.CRM_TOKEN>>', []],
  ['<<secret.CRM_TOKEN ?? secret.NOPE>>', []],
  ['<<context.token ?? secret.NOPE>>', ['unknown-secret']],
])('%s gives %j', (key, codes) => {
  expect(problemsOf(request(key)).map(({ code }) => code)).toEqual(codes)
})

test("a tool's request is checked, a misplaced secret is only that, and with no list nothing is said", () => {
  const tool = { ...request('<<secret.NOPE>>'), description: 'Gets it' }
  const step = { name: 'ask', kind: 'llm', model: 'm', prompt: '<<secret.NOPE>>', tools: [tool] }
  expect(problemsOf(step).map(({ code, field }) => `${code} ${field}`)).toEqual([
    'misplaced-secret prompt',
    'unknown-secret tools[0].headers.key',
  ])
  expect(problemsOf(request('<<secret.NOPE>>'), catalogOf())).toEqual([])
})
