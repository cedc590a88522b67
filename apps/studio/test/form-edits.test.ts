import { valueAt } from '@skein/flow'
import { describe, expect, test } from 'vitest'
import { conditionOf, groupOf, rightSideOf, withoutPart } from '../src/editor/form/editors/conditions.ts'
import { retyped } from '../src/editor/form/editors/field-edits.ts'

const [a, b] = ['a', 'b'].map((left) => ({ left, op: 'empty' }))

describe('conditions', () => {
  test.each(['all', 'any', 'none', 'notAll'])('a group of the mode %s leads back to its parts', (mode) => {
    const condition = conditionOf(mode, [a, b])
    expect(groupOf(condition).mode).toBe(mode)
    expect(valueAt(condition, groupOf(condition).at(1))).toBe(b)
  })

  test('the last part of a group stands alone, unless the group negates it', () => {
    expect(withoutPart(groupOf({ all: [a, b] }), 0)).toBe(b)
    expect(withoutPart(groupOf({ not: { any: [a, b] } }), 0)).toEqual({ not: { any: [b] } })
  })

  test('the left side says how the right is read', () => {
    expect(rightSideOf({ type: 'string', enum: ['1'] }, 'eq')).toEqual({ type: 'string', enum: ['1'] })
    expect(rightSideOf({ type: 'array', items: { type: 'integer' } }, 'contains')).toEqual({ type: 'number' })
    expect(rightSideOf({ type: 'string' }, 'in')).toEqual({ type: 'array' })
  })
})

test('a field keeps what suits its new type, and stays optional', () => {
  const field = { type: 'integer', description: 'd', default: 1, enum: [1, 2] }
  expect(retyped(field, 'number')).toEqual({ ...field, type: 'number' })
  expect(retyped(field, 'string')).toEqual({ type: 'string', description: 'd', required: false })
  expect(retyped({ type: 'object', fields: {} }, 'file')).toEqual({ type: 'file' })
})
