import { DEFAULT_LIMITS } from '@skein/flow'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { Sandbox } from '../src/sandbox/index.ts'

vi.setConfig({ testTimeout: 120_000 })

const sandbox = new Sandbox({ limits: { ...DEFAULT_LIMITS, resultBytes: 1_000_000 } })
afterAll(() => sandbox.close())

const run = (
  source,
  { input = {}, timeoutMs = 60_000, signal = new AbortController().signal, onLog = () => {} } = {},
) => sandbox.run({ source, input, timeoutMs }, { signal, onLog })
const failure = (code, message) => ({ code, message: expect.stringMatching(message) })

test('values cross the border whole', async () => {
  const input = JSON.parse('{"text":"a\\u0000\\ud800\\n😀","list":[1,null,false],"__proto__":1}')
  expect(JSON.stringify(await run('return input // a comment', { input }))).toBe(JSON.stringify(input))
  expect(await run('')).toBeUndefined()
  expect(await run('return { n: await Promise.resolve(1), at: new Date(0) }')).toEqual({
    n: 1,
    at: '1970-01-01T00:00:00.000Z',
  })
})

test('code sees no host objects, and nothing of an earlier job', async () => {
  await run('globalThis.left = 1; Object.prototype.polluted = 1')
  const names = ['process', 'require', 'fetch', 'setTimeout', 'left', '({}).polluted']
  expect(await run(`return [${names.map((name) => `typeof ${name}`)}]`)).toEqual(names.map(() => 'undefined'))
  await expect(run('await import("node:fs")')).rejects.toMatchObject({ code: 'code-error' })
})

test.each([
  ['const a = 1\nreturn input.x.y', /^TypeError: .*\(line 2: return input\.x\.y\)$/],
  ['const a = 1\nconst = 2\nreturn a', /^SyntaxError: .*\(line 2: const = 2\)$/],
  ['throw "plain"', /^plain$/],
  ['throw { reason: 1 }', /"reason":1/],
  ['const f = () => f() + 1\nreturn f()', /stack overflow \(line 1/],
  ['await new Promise(() => {})', /never settles/],
  ['const all = []; for (;;) all.push(new ArrayBuffer(1e6))', /out of memory \(64 MB\)/],
  ['const all = []; for (;;) all.push({ a: [all.length] })', /out of memory \(64 MB\)/],
  ['return JSON.parse("[".repeat(1e6))', /stack/],
])('%s fails with its cause, and the next job runs', async (source, message) => {
  await expect(run(source)).rejects.toMatchObject(failure('code-error', message))
  expect(await run('return 1')).toBe(1)
})

test('deep recursion and most of the memory can be used', async () => {
  expect(await run('const f = (n) => (n ? f(n - 1) + 1 : 0); return f(5000)')).toBe(5000)
  expect(await run('return Array.from({ length: 55 }, () => new ArrayBuffer(1 << 20)).length')).toBe(55)
})

test.each([
  'for (;;) {}',
  'for (;;) try { for (;;) {} } catch {}',
  '/(a+)+b/.test("a".repeat(60))',
  'for (;;) await 1',
])('%s is stopped', async (source) => {
  await expect(run(source, { timeoutMs: 100 })).rejects.toMatchObject(failure('timeout', /100 ms/))
})

test('an abort stops running and queued jobs, and frees their threads', async () => {
  const stop = new AbortController()
  const options = { signal: stop.signal, onLog: () => stop.abort(new Error('cancelled')) }
  const jobs = await Promise.allSettled(Array.from({ length: 6 }, () => run('console.log(1); for (;;) {}', options)))
  expect(jobs.map((job) => job.reason.message)).toEqual(Array(6).fill('cancelled'))
  const numbers = Array.from({ length: 50 }, (_, n) => n)
  expect(await Promise.all(numbers.map((n) => run('return input', { input: n })))).toEqual(numbers)
})

test('short code ends while endless loops hold every thread, and a loop that lost its thread is told so', async () => {
  const stop = new AbortController()
  const onRestart = vi.fn()
  const endless = { source: 'for (;;);', input: {}, timeoutMs: 3_600_000 }
  const call = { signal: stop.signal, onLog() {}, onRestart }
  const loops = Array.from({ length: 5 }, (_, n) => sandbox.run(endless, call, [`run ${n}`]))
  const ended = Promise.allSettled(loops)
  expect(await run('return 1')).toBe(1)
  expect(onRestart).toHaveBeenCalled()
  stop.abort('enough')
  expect(await ended).toEqual(Array(5).fill({ status: 'rejected', reason: 'enough' }))
})

test.each(['for (;;) try { for (;;) {} } catch {}', 'for (;;) await 1', '[2, 1].sort(() => { for (;;); })'])(
  'the job after an aborted %s sees nothing of it',
  async (source) => {
    const stop = new AbortController()
    const options = { signal: stop.signal, onLog: () => stop.abort('enough') }
    await expect(run(`globalThis.left = 1; console.log('begun'); ${source}`, options)).rejects.toBe('enough')
    expect(await run('return typeof left')).toBe('undefined')
  },
)

test('the log is bounded, and outlives a failure', async () => {
  const lines = []
  const source =
    'console.log("a", 1, { b: [2] }); for (let i = 0; i < 500; i++) console.warn("x".repeat(9000)); throw 1'
  await expect(run(source, { onLog: (line) => lines.push(line) })).rejects.toMatchObject({ code: 'code-error' })
  expect([lines[0], lines[1].length, lines.length]).toEqual(['a 1 {"b":[2]}', 2001, 201])
  expect(lines.at(-1)).toMatch(/left out/)
})

test.each([
  ['const a = {}; a.a = a; return a', 'invalid-output', /circular/],
  ['return { n: 10n ** 2000n }', 'invalid-output', /too large to keep/],
  ['return { later: (async () => 1)() }', 'invalid-output', /later is a Promise/],
  ['return { counts: new (class extends Map {})() }', 'invalid-output', /counts is a Map/],
  ['return { seen: new Set([1]) }', 'invalid-output', /seen is a Set/],
  ['return "é".repeat(600_000)', 'limit-exceeded', /resultBytes/],
  ['return "x".repeat(2e6)', 'limit-exceeded', /resultBytes/],
  ['let a = []; for (let i = 0; i < 100; i++) a = [a]; return a', 'limit-exceeded', /jsonDepth/],
])('%s is not a result', async (source, code, message) => {
  await expect(run(source)).rejects.toMatchObject(failure(code, message))
})

async function runAndLog(source, input = {}) {
  const lines = []
  return { result: await run(source, { input, onLog: (line) => lines.push(line) }), lines }
}

test.each([
  ['0 / 0', 'NaN', null],
  ['1 / 0', 'Infinity', null],
  ['Math.max()', '-Infinity', null],
  ['new Date("soon")', 'an invalid Date', null],
  ['/a/', 'a RegExp', {}],
  ['new Map([[1, 2]]).keys()', 'a Map Iterator', {}],
  ['"a".matchAll(/a/g)', 'a RegExp String Iterator', {}],
  ['new ArrayBuffer(1)', 'an ArrayBuffer', {}],
])('%s is written as JSON writes it, and the log says so once', async (expression, what, written) => {
  expect(await runAndLog(`return { first: ${expression}, more: [${expression}] }`)).toEqual({
    result: { first: written, more: [written] },
    lines: [`In the result, first is ${what}, which is written as ${JSON.stringify(written)}.`],
  })
})

test('an error in the result keeps its message', async () => {
  const result = await run('return { error: Object.assign(new RangeError("Too far"), { code: 7 }) }')
  expect(result).toEqual({ error: { name: 'RangeError', message: 'Too far', code: 7 } })
})

test('the log names what JSON has no form for', async () => {
  const { lines } = await runAndLog('console.log([NaN, 1 / 0, new Date(NaN), /a/g, new Error("No"), new Set([1])])')
  expect(lines).toEqual(['["NaN","Infinity","Invalid Date","/a/g","Error: No",[1]]'])
})

test('calls that run at the same moment draw different random numbers', async () => {
  const draw = () => run('return Array.from({ length: 20 }, Math.random)')
  const drawn = (await Promise.all(Array.from({ length: 200 }, draw))).flat()
  expect(new Set(drawn).size).toBe(4000)
  expect(new Set(drawn.map((n) => Math.floor(n * 10)))).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]))
})

describe('a large whole number', () => {
  const id = 1234567890123456789n
  const input = { id, list: [-id, 5], digits: `${id}` }

  test('arrives as a BigInt, and is kept when returned', async () => {
    expect(await run('return input', { input })).toEqual(input)
    const source = 'return [typeof input.id, typeof input.list[1], input.id + 1n, "#" + input.id, 7n]'
    expect(await run(source, { input })).toEqual(['bigint', 'number', id + 1n, `#${id}`, 7])
  })

  test.each([
    ['JSON.stringify(input)', `{"id":${id},"list":[-${id},5],"digits":"${id}"}`],
    ['JSON.stringify(input.id)', `${id}`],
    ['JSON.stringify(input, ["id"], 1)', `{\n "id": ${id}\n}`],
    ['JSON.stringify(input.list, (key, value) => value === 5 ? 6 : value)', `[-${id},6]`],
    ['JSON.stringify([input.id], (key, value) => typeof value === "bigint" ? String(value) : value)', `["${id}"]`],
    ['(BigInt.prototype.toJSON = () => "own", JSON.stringify([input.id]))', '["own"]'],
    ['JSON.parse(JSON.stringify(input))', input],
    ['JSON.parse(input.digits)', id],
    ['JSON.parse(" ".repeat(600) + JSON.stringify(input))', input],
    ['JSON.parse("[" + input.id + ", 1]", (key, value) => key ? typeof value : value)', ['bigint', 'number']],
    ['JSON.parse("[0.12345678901234567890, 9007199254740991]").map((n) => typeof n)', ['number', 'number']],
  ])('keeps its digits in %s', async (expression, expected) => {
    expect(await run(`return ${expression}`, { input })).toEqual(expected)
  })

  test('keeps its digits in the log', async () => {
    expect((await runAndLog('console.log(input.id, input.list)', input)).lines).toEqual([`${id} [-${id},5]`])
  })

  test.each([
    ['return input.id + 1', /^TypeError.*line 1.*be a BigInt.*Number\(x\)/],
    ['return Math.round(input.id)', /be a BigInt/],
    ['return new Date(input.id)', /be a BigInt/],
    ['return JSON.parse("[" + input.id)', /^SyntaxError.*line 1/],
    ['input.self = input; return JSON.stringify(input)', /circular/],
  ])('%s throws', async (source, message) => {
    await expect(run(source, { input })).rejects.toMatchObject(failure('code-error', message))
  })
})
