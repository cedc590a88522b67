import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Scheduler } from '../src/threads/scheduler.ts'

const TRIAL_MS = 100

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] }))
afterEach(() => void vi.useRealTimers())

/** A task is named by its owner and a number, as in `org/run 1`. */
function schedulerOf(threads: number, trialMs?: number) {
  const scheduler = new Scheduler(threads, trialMs)
  const began = new Map<string, number>()
  const tasks = new Map()
  const stopped: string[] = []
  return {
    stopped,
    working: () => [...began.keys()].sort(),
    add(owner: string, count = 1) {
      for (let i = 1; i <= count; i++) {
        const name = `${owner} ${i}`
        tasks.set(name, {
          owner: owner.split('/'),
          workedMs: () => Date.now() - (began.get(name) ?? Date.now()),
          begin: () => began.set(name, Date.now()),
          stop: () => began.delete(name) && stopped.push(name),
        })
        scheduler.add(tasks.get(name))
      }
    },
    async end(name: string) {
      began.delete(name)
      scheduler.delete(tasks.get(name))
      await Promise.resolve()
    },
  }
}

test('organizations take turns, and within one its runs do', async () => {
  const { add, end, working } = schedulerOf(1)
  add('a/loop', 4)
  add('a/other')
  add('b/run', 2)
  const order: string[] = []
  for (let [name] = working(); name; [name] = working()) {
    order.push(name)
    await end(name)
  }
  expect(order).toEqual(['a/loop 1', 'a/loop 2', 'b/run 1', 'a/other 1', 'b/run 2', 'a/loop 3', 'a/loop 4'])
})

test.each([
  ["one run's members", ({ add }) => add('a/loop', 300)],
  ["an organization's runs", ({ add }) => Array.from({ length: 300 }, (_, i) => add(`a/run${i}`))],
])('behind %s, a newcomer waits for one trial at most', (_, fill) => {
  const scheduler = schedulerOf(4, TRIAL_MS)
  fill(scheduler)
  scheduler.add('a/new')
  vi.advanceTimersByTime(TRIAL_MS)
  expect(scheduler.working()).toContain('a/new 1')
  expect(scheduler.working()).toHaveLength(5)
})

test('an organization with long tasks gets half of the threads, and the oldest of the other go on', async () => {
  const { add, end, working, stopped } = schedulerOf(4, TRIAL_MS)
  add('a/run', 4)
  add('b/run', 4)
  vi.advanceTimersByTime(100 * TRIAL_MS)
  expect(working()).toEqual(['a/run 1', 'a/run 2', 'a/run 3', 'b/run 1', 'b/run 2'])
  await end('b/run 1')
  expect(working()).toEqual(['a/run 1', 'a/run 2', 'b/run 2', 'b/run 3'])
  expect(stopped).toEqual(['a/run 4', 'a/run 3'])
})

test('a task on trial goes on while no other wants one, and takes a thread that comes free', async () => {
  const { add, end, working, stopped } = schedulerOf(4, TRIAL_MS)
  add('a/run', 4)
  add('b/run')
  vi.advanceTimersByTime(100 * TRIAL_MS)
  await end('a/run 1')
  add('c/run')
  expect(working()).toEqual(['a/run 2', 'a/run 3', 'a/run 4', 'b/run 1', 'c/run 1'])
  expect(stopped).toEqual([])
})

test("no task is stopped more than twice, and an owner's oldest never", async () => {
  const { add, end, working, stopped } = schedulerOf(2, TRIAL_MS)
  add('a/run', 2)
  for (let round = 0; round < 10; round++) {
    const visitors = [`b/first${round}`, `b/second${round}`]
    for (const owner of visitors) add(owner)
    vi.advanceTimersByTime(2 * TRIAL_MS)
    for (const owner of visitors) await end(`${owner} 1`)
  }
  expect(stopped.filter((name) => name.startsWith('a'))).toEqual(['a/run 2', 'a/run 2'])
  expect(working()).toEqual(['a/run 1', 'a/run 2'])
})

test.each([
  ['alone', 0, 4],
  ['behind four other runs', 4, 5],
])('a loop %s loses no work, and takes no thread for nothing', async (_, runs, mostThreads) => {
  const { add, end, working, stopped } = schedulerOf(4, TRIAL_MS)
  for (let run = 0; run < runs; run++) add(`a/run${run}`)
  add('a/loop', 20)
  for (let member = 1; member <= 20; member++) {
    vi.advanceTimersByTime(4 * TRIAL_MS)
    expect(working()).toContain(`a/loop ${member}`)
    expect(working().length).toBeLessThanOrEqual(mostThreads)
    await end(`a/loop ${member}`)
  }
  expect(stopped).toEqual([])
})
