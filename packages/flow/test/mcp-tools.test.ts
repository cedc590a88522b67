import { expect, test } from 'vitest'
import { findAllowed, offeredTools } from '../src/index.ts'

const LONG = 'x'.repeat(64)
const NAMES = ['get-sum', 'a-b', 'a.b', 'c-d', 'c_d', `${LONG}1`, `${LONG}2`]

test('each tool gets a valid name of its own, which allow takes back', () => {
  const offered = offeredTools(NAMES)
  expect(new Set(offered.map(({ modelName }) => modelName)).size).toBe(NAMES.length)
  for (const { name, modelName } of offered) {
    expect(modelName).toMatch(/^\w{1,64}$/)
    expect([findAllowed(name, NAMES), findAllowed(modelName, NAMES)]).toEqual([{ name }, { name }])
  }
  expect(offered[0].modelName).toBe('get_sum')
})

test('a name with an ending still means its tool when the list has changed', () => {
  const [, { modelName }] = offeredTools(['a-b', 'a.b'])
  expect(findAllowed(modelName, ['a b', 'a.b'])).toEqual({ name: 'a.b' })
  expect(findAllowed(modelName, ['a.b'])).toEqual({ name: 'a.b' })
  expect(findAllowed(modelName, ['a-b'])).toHaveProperty('problem')
})

test.each([
  ['Get_Sum', NAMES, 'has no tool Get_Sum. Did you mean get-sum?'],
  ['search', [], 'has no tool search.'],
  ['删除', ['查询'], 'has no tool 删除. Did you mean 查询?'],
  ['a_b', NAMES, 'has several tools that a_b could mean: a-b, a.b. Name one of them.'],
])('%s allows nothing', (entry, names, problem) => {
  expect(findAllowed(entry, names)).toEqual({ problem })
})
