import { expect, test } from 'vitest'
import { holdSlices, mapInSlices, pauseIfDue } from '../src/slices.ts'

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

test('loops that have used up their slices go on in turn', async () => {
  const order: string[] = []
  async function loop(name: string) {
    for (let round = 0; round < 3; round++) {
      let pause = pauseIfDue()
      while (!pause) pause = pauseIfDue()
      await pause
      order.push(name)
    }
  }
  await Promise.all([loop('a'), loop('b')])
  expect(order.join('')).toBe('ababab')
})

test('work waits while turns are held, and then goes on in order', async () => {
  const order: unknown[] = []
  holdSlices()
  const waiting = [1, 2, 3].map((name) => pauseIfDue()?.then(() => order.push(name)))
  await new Promise(setImmediate)
  order.push('a free turn')
  await Promise.all(waiting)
  expect(order).toEqual(['a free turn', 1, 2, 3])
})
