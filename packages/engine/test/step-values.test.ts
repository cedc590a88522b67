import { planOf } from '@skein/flow'
import { expect, test } from 'vitest'
import { StepValues } from '../src/run/step-values.ts'
import { agent, approval } from './support/world.ts'

test('a setting that its kind has no slot for is a fault, and is not taken as left out', () => {
  const [planned] = planOf(agent('a', { steps: [approval('ok', { note: '<<input.x>>' })] })).steps
  const values = new StepValues(planned, {})
  expect(values.optional(['data'])).toBeUndefined()
  expect(() => values.optional(['note'])).toThrow('The kind approval has no slot for note')
})
