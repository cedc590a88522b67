import { expect, test } from 'vitest'
import * as z from 'zod'
import { isDrawable } from '../src/edit/index.ts'
import {
  allSlotsOf,
  approvalsOf,
  effectsOf,
  KIND_NAMES,
  KINDS,
  keptBy,
  mappingSchema,
  newStep,
  newTool,
  sharedBy,
  TOOL_KIND_NAMES,
  TOOL_KINDS,
  templateSchema,
} from '../src/index.ts'

const modelWith = (tools, more = {}) => ({ ...newStep('llm', 'ask'), tools, ...more })
const isDrawableStep = (step) => isDrawable({ format: 1, slug: 'a', steps: [step] })
const slotPathsOf = (step) => allSlotsOf(step).map(({ path }) => path)

const templateSettingsOf = ({ shape }: z.ZodObject) =>
  Object.keys(shape).filter((key) => {
    const setting = shape[key] instanceof z.ZodOptional ? shape[key].unwrap() : shape[key]
    return setting === templateSchema || setting === mappingSchema
  })

test('the settings that take templates are found in a schema', () => {
  expect(templateSettingsOf(KINDS.state.schema)).toEqual(['key', 'value'])
  expect(templateSettingsOf(TOOL_KINDS.http.schema)).toEqual(['query', 'headers', 'body', 'form', 'multipart'])
})

test.each(KIND_NAMES)('a new %s step can be drawn, and has a slot for each template', (kind) => {
  const step = newStep(kind, 'step')
  expect(isDrawableStep(step)).toBe(true)
  for (const key of templateSettingsOf(KINDS[kind].schema)) expect(slotPathsOf(step)).toContainEqual([key])
})

test.each(TOOL_KIND_NAMES)('a new %s tool can be drawn, and has a slot for each template', (kind) => {
  const step = modelWith([newTool(kind, 'tool')])
  expect(isDrawableStep(step)).toBe(true)
  for (const key of templateSettingsOf(TOOL_KINDS[kind].schema))
    expect(slotPathsOf(step)).toContainEqual(['tools', 0, key])
})

test('a model step has the effects of its tools', () => {
  const step = modelWith([
    { kind: 'http', name: 'look', url: 'https://shop.test' },
    { kind: 'http', name: 'buy', url: 'https://shop.test', method: 'POST' },
    { kind: 'mcp', server: 'tickets', allow: ['close-one'] },
    { kind: 'mcp', server: 'wiki' },
  ])
  expect(effectsOf(step)).toEqual([
    { tool: 'buy', description: 'POST https://shop.test', isSentOnce: true },
    { tool: 'close_one', description: 'close-one on the MCP server tickets' },
    { anyTool: true, description: 'on the MCP server wiki' },
  ])
})

test("an approval stands under a tool's names, or under its title while those are unknown", () => {
  const step = modelWith([
    { kind: 'agent', agent: 'free' },
    { kind: 'agent', agent: 'pay-out', approval: true },
    { kind: 'mcp', server: 'wiki', approval: true },
  ])
  expect(approvalsOf(step)).toEqual([['pay_out'], ['wiki']])
  expect(approvalsOf(newStep('approval', 'check'))).toEqual([[]])
})

test("a model step keeps its notes and its own history, but not the session's", () => {
  expect(keptBy(modelWith([{ kind: 'memory' }], { history: { turns: 5 } }))).toEqual(['memory', 'history'])
  expect(keptBy(modelWith([], { history: { turns: 5, scope: 'session' } }))).toEqual([])
})

test('a model step hands on what its tools and its delegation share, and all to an MCP server', () => {
  const helper = { kind: 'agent', agent: 'helper', share: ['user'] }
  expect(sharedBy(modelWith([helper], { delegation: { share: ['user', 'team'] } }))).toEqual(['user', 'team'])
  expect(sharedBy(modelWith([helper, { kind: 'mcp', server: 'wiki' }]))).toBe('all')
})
