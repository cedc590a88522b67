import { expect, test } from 'vitest'
import { mapInSlices } from '../src/slices.ts'

test('a long loop lets the event loop turn, and keeps its order', async () => {
  let hasTurned = false
  setImmediate(() => {
    hasTurned = true
  })
  function* untilItTurns() {
    for (let count = 0; !hasTurned; count++) yield count
  }
  const doubled = await mapInSlices(untilItTurns(), (count) => (count % 2 ? Promise.resolve(count * 2) : count * 2))
  expect(doubled).toEqual(Array.from(doubled, (_, index) => index * 2))
  expect(hasTurned).toBe(true)
})
