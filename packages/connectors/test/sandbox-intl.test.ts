import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { DEFAULT_LIMITS } from '@skein/flow'
import { afterAll, expect, test, vi } from 'vitest'
import { Sandbox } from '../src/sandbox/index.ts'

vi.setConfig({ testTimeout: 120_000 })

const sandbox = new Sandbox({ limits: DEFAULT_LIMITS })
afterAll(() => sandbox.close())

const run = (source, input = {}, timeoutMs = 60_000) =>
  sandbox.run({ source, input, timeoutMs }, { signal: new AbortController().signal, onLog() {} })

test('formats money', async () => {
  expect(await run("return (1234.5).toLocaleString('en-US', { style: 'currency', currency: 'USD' })")).toBe('$1,234.50')
})

const AT = 'new Date("2024-03-31T23:30:00Z")'

test.each([
  '[1234.5, -0, NaN, -Infinity].map((n) => n.toLocaleString("de-DE", { minimumFractionDigits: 2 }))',
  '1234567890123456789n.toLocaleString("en-IN")',
  `[1234.5, null, [2000], ${AT}].toLocaleString("de", { timeZone: "Asia/Tokyo" })`,
  'new Float64Array([1234.5, 2]).toLocaleString("fr")',
  ...['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'].flatMap((method) =>
    ['', 'weekday: "long"', 'hour: "2-digit"', 'timeZoneName: "short"', 'hour12: false, year: undefined'].map(
      (options) => `${AT}.${method}("en-US", { timeZone: "Europe/Berlin", ${options} })`,
    ),
  ),
  `${AT}.toLocaleString("ja", { timeZone: "UTC", dateStyle: "full", timeStyle: "short" })`,
  'new Date(NaN).toLocaleDateString("de")',
  '["z", "ä", "a", "Z"].sort((a, b) => a.localeCompare(b, "sv"))',
  '["a10", "a2", "A1"].sort(new Intl.Collator("en", { numeric: true }).compare)',
  '["a".localeCompare("Á", "en", { sensitivity: "base" }), "a".localeCompare("B", "en")]',
  '["i".toLocaleUpperCase("tr"), "I".toLocaleLowerCase(["tr"]), "ß".toLocaleUpperCase("en")]',
  '[1e3, 25e5].map(Intl.NumberFormat("en", { notation: "compact" }).format)',
  'new Intl.NumberFormat("en").format("12345678901234567890.5")',
  'new Intl.NumberFormat("en", { style: "unit", unit: "liter" }).formatToParts(3.5)',
  `new Intl.DateTimeFormat("en-GB", { timeZone: "UTC" }).formatRange(0, ${AT})`,
  'new Intl.DateTimeFormat(["xx", "de"], { timeZone: "Asia/Tokyo" }).resolvedOptions()',
  'new Intl.RelativeTimeFormat("es", { numeric: "auto" }).format(-1, "day")',
  'new Intl.ListFormat("en").format(new Set(["a", "b", "c"]))',
  '[1, 2, 11].map((n) => new Intl.PluralRules("en", { type: "ordinal" }).select(n))',
  'new Intl.DisplayNames("fr", { type: "region" }).of("DE")',
  '[...new Intl.Segmenter("en", { granularity: "word" }).segment("Hi 👩‍👩‍👧!")]',
  'new Intl.Segmenter("en").segment("a👍🏽b").containing(2).segment',
  '[new Intl.Locale("zh").maximize().script, (1e3).toLocaleString(new Intl.Locale("de"))]',
  '[Intl.getCanonicalLocales("EN-gb"), Intl.NumberFormat.supportedLocalesOf(["xx", "de"])]',
  '[Intl.supportedValuesOf("currency").includes("EUR"), new Intl.Collator("en") instanceof Intl.Collator]',
])('%s gives what Node gives', async (expression) => {
  expect(await run(`return ${expression}`)).toEqual(new Function(`return ${expression}`)())
})

test.each([
  ['(1).toLocaleString("en_US")', /^RangeError/],
  ['(1).toLocaleString("en", { style: "currency" })', /^TypeError: Currency code/],
  ['(1).toLocaleString("en", { maximumFractionDigits: NaN })', /^RangeError/],
  ['new Date().toLocaleString("en", { timeZone: "Mars/Olympus" })', /^RangeError: .*Mars/],
  ['new Date().toLocaleDateString("en", { timeStyle: "short" })', /^TypeError/],
  ['new Intl.DateTimeFormat().format(new Date(NaN))', /^RangeError/],
  ['new Intl.Segmenter().segment("a".repeat(1e6))', /^RangeError: .*at most/],
  ['for (let i = 0; ; i++) new Intl.PluralRules("en-x-" + i)', /^RangeError: .*at most 2000/],
])('%s throws, with its line', async (source, message) => {
  const error = await run(`\n${source}`).catch((thrown) => thrown)
  expect(error).toMatchObject({ code: 'code-error', message: expect.stringMatching(message) })
  expect(error.message).toContain('(line 2: ')
})

test('a long sort, which is compared by rank, has the order that Node gives', async () => {
  const words = Array.from({ length: 5000 }, (_, i) => `${'aÁbä ZéE-'.slice(i % 7, (i % 7) + 2)}${(i * 7919) % 1000}`)
  const source = 'return input.sort((a, b) => a.localeCompare(b, "de", { sensitivity: "base", numeric: true }))'
  expect(await run(source, words)).toEqual(new Function('input', source)([...words]))
})

test('formatting without end is stopped', async () => {
  await expect(run('for (;;) new Date().toLocaleString()', {}, 100)).rejects.toMatchObject({ code: 'timeout' })
})

test('code may bring an Intl of its own', async () => {
  expect(await run('globalThis.Intl = { own: 1 }; return [Intl.own, (1e3).toLocaleString()]')).toEqual([1, '1,000'])
})

test("code has the server's time zone, and never its locale", async () => {
  const source = `return [
    (1234.5).toLocaleString(), (1234.5).toLocaleString('xx'), 'i'.toLocaleUpperCase([]), 'ç'.localeCompare('cz'),
    new Date(0).toLocaleDateString(), new Date(0).getHours(), String(new Date(0)), new Date(2024, 6, 1),
    new Date('2024-01-01T00:00'), new Intl.DateTimeFormat().resolvedOptions().timeZone,
  ]`
  const script = `
    import { Sandbox } from ${JSON.stringify(new URL('../src/sandbox/index.ts', import.meta.url))}
    const sandbox = new Sandbox({ limits: { resultBytes: 1e6, jsonDepth: 9 } })
    const job = { source: ${JSON.stringify(source)}, input: {}, timeoutMs: 60_000 }
    const inside = await sandbox.run(job, { signal: new AbortController().signal })
    console.log(JSON.stringify({ inside, outside: [(1234.5).toLocaleString(), new Date(0).getHours()] }))`
  const env = { ...process.env, TZ: 'Asia/Tokyo', LC_ALL: 'tr_TR.UTF-8' }
  const args = ['--import', 'tsx', '--input-type=module', '-e', script]
  const { stdout } = await promisify(execFile)(process.execPath, args, { env })
  expect(JSON.parse(stdout)).toEqual({
    outside: ['1.234,5', 9],
    inside: [
      ...['1,234.5', '1,234.5', 'I', -1, '1/1/1970', 9, 'Thu Jan 01 1970 09:00:00 GMT+0900'],
      ...['2024-06-30T15:00:00.000Z', '2023-12-31T15:00:00.000Z', 'Asia/Tokyo'],
    ],
  })
})
