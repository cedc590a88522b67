import { expect, test } from 'vitest'
import { Compiler, fill, parseTemplate } from '../src/index.ts'
import { agent, catalogOf, transform } from './support.ts'

const messagesWith = (variables, document) =>
  new Compiler({ ...catalogOf(), variables }).check(agent('a', document)).problems.map(({ message }) => message)

test("a variable as a filter's argument is checked as a written value is", () => {
  const document = {
    steps: [transform('x', { v: '<<var.LIST | take(var.N)>>' })],
    outputs: { v: '<<run.startedAt | date("HH", var.ZONE)>>' },
  }
  expect(messagesWith({ LIST: [1], N: 1, ZONE: 'Europe/Paris' }, document)).toEqual([])
  expect(messagesWith({ LIST: [1], N: -1, ZONE: '-00:30' }, document)).toEqual([
    expect.stringContaining('In take,'),
    expect.stringContaining('is not a time zone'),
  ])
})

test('a check builds no large value from variables', () => {
  const url = `<<var.A${' | replace("a", "aaaaaaaaaa")'.repeat(6)} | split("") | first>>`
  expect(messagesWith({ A: 'a' }, { steps: [{ name: 'x', kind: 'http', url }] })).toEqual([])
})

test('the filters of one reference stop after a number of members', () => {
  const bindings = { input: {}, steps: new Map(), var: { LIST: new Array(200_000).fill(1) } }
  const reversed = (times) => fill(parseTemplate(`<<var.LIST${' | reverse'.repeat(times)} | count>>`), bindings)
  expect(reversed(2)).toBe(200_000)
  expect(() => reversed(3)).toThrow('more than 500,000 members')
})
