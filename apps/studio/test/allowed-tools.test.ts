import { offeredTools } from '@skein/flow'
import { expect, test } from 'vitest'
import { choicesOf } from '../src/editor/kinds/llm/tool-choices.ts'

test('offers each tool once, and names the entries that mean none', () => {
  expect(choicesOf(['get-sum', 'search'], ['get_sum', 'serch'])).toEqual({
    options: ['get_sum', 'search'],
    problems: ['The server has no tool serch. Did you mean search?'],
  })
})

test('offers tools whose names convert to the same under names that differ', () => {
  const names = ['a-b', 'a.b']
  expect(choicesOf(names, []).options).toEqual(offeredTools(names).map(({ modelName }) => modelName))
})
