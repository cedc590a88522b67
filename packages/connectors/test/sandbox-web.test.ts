import * as nodeCrypto from 'node:crypto'
import { DEFAULT_LIMITS } from '@skein/flow'
import { afterAll, expect, test, vi } from 'vitest'
import { Sandbox } from '../src/sandbox/index.ts'

vi.setConfig({ testTimeout: 120_000 })

const sandbox = new Sandbox({ limits: DEFAULT_LIMITS })
afterAll(() => sandbox.close())

const run = (source, onLog = (_line) => {}) =>
  sandbox.run({ source, input: {}, timeoutMs: 60_000 }, { signal: new AbortController().signal, onLog })

async function inNode(source) {
  const { createHash, createHmac, subtle } = nodeCrypto
  const result = await new Function('crypto', `return (async () => {${source}})()`)({ createHash, createHmac, subtle })
  return JSON.parse(JSON.stringify(result))
}

test.each([
  `const u = new URL('../ä b?q=1 2#x', 'https://me:pw@Bücher.example:443/a/b/')
   return [u, u.origin, u.host, u.pathname, u.search, u.hash, u.password, String(new URL(u))]`,
  `const u = new URL('https://a.test/?a=1&b=2&a=3'), p = u.searchParams, seen = []
   p.set('a', 'x y&'); p.append('é', '\\ud800'); p.delete('b'); seen.push(u.href)
   u.pathname = '/p q'; u.port = 'no'; u.search = 'z=1&y=2'; seen.push([...p]); p.sort(); seen.push(u.href)
   p.delete('z'); p.delete('y', '2'); u.hash = 'h'; seen.push(u.href); u.href = 'http://b.test/?n=1'
   return [seen, p.get('n'), p.get('gone'), p === u.searchParams]`,
  `return [{ a: 1, b: null }, [['a', 1], ['a', 2]], new Map([['k', '+']]), '?a=%zz+b&&c', new URLSearchParams('x=1'), undefined]
     .map((init) => new URLSearchParams(init))
     .map((p) => [\`\${p}\`, p.size, p.getAll('a'), p.has('a', '2'), [...p.keys()], [...p.values()], Object.fromEntries(p)])`,
  `return [URL.canParse('x'), URL.canParse('x', 'https://a.test'), btoa('ä\\0'), atob(' 5A A= ')]`,
  `const bytes = new TextEncoder().encode('é😀\\0\\ud800')
   return [[...bytes], new TextDecoder().decode(bytes.subarray(2)), new TextDecoder('utf-16le').decode(new Uint16Array([228]).buffer)]`,
  `const key = crypto.createHmac('sha256', 'kéy').update('day').digest()
   return [key.toString('hex'), crypto.createHmac('SHA256', key).update('a').update('ff', 'hex').digest('base64url'),
     ...['md5', 'sha1', 'sha256', 'sha512'].map((name) => crypto.createHash(name).update('é').update(key).digest('base64'))]`,
  `const bytes = (text) => new TextEncoder().encode(text), { subtle } = crypto
   const key = await subtle.importKey('raw', bytes('key'), { name: 'HMAC', hash: { name: 'SHA-256' } }, false, ['sign', 'verify'])
   const signature = await subtle.sign('HMAC', key, bytes('a'))
   return [[...new Uint8Array(signature)], [...new Uint8Array(await subtle.digest('SHA-256', bytes('x'.repeat(20000))))],
     await subtle.verify({ name: 'HMAC' }, key, signature, bytes('a')), await subtle.verify('HMAC', key, signature, bytes('b'))]`,
  `return [() => new URL('x'), () => atob('!'), () => btoa('€'), () => new TextDecoder('none'),
     () => new TextDecoder('utf-8', { fatal: true }).decode(new Uint8Array([255])), () => crypto.createHmac('sha256')]
     .map((fail) => { try { fail() } catch (error) { return error.name } })`,
  'const URL = 1, crypto = 2; function btoa() { return 3 }; var atob = 4; return [URL, crypto, btoa(), atob]',
])('as in Node: %s', async (source) => {
  const expected = await inNode(source)
  expect(await run(source)).toEqual(expected)
})

test('random values differ', async () => {
  const draw = 'return [crypto.randomUUID(), crypto.getRandomValues(new Uint32Array(4)).join()]'
  const drawn = [...(await run(draw)), ...(await run(draw))]
  expect(drawn[0]).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/)
  expect(new Set(drawn).size).toBe(4)
})

test('they are made inside the sandbox, anew for each job, and code may replace them', async () => {
  await run('URL.left = crypto.left = 1')
  const source = `btoa = () => 'mine'
    return [typeof URL.left, typeof crypto.left, atob.constructor === Function, btoa()]`
  expect(await run(source)).toEqual(['undefined', 'undefined', true, 'mine'])
})

test('the log shows a query, and says that JSON does not', async () => {
  const lines = []
  await run('const q = new URLSearchParams({ a: 1 }); console.log(q); return { q }', (line) => lines.push(line))
  expect(lines).toEqual(['"a=1"', 'In the result, q is a URLSearchParams, which is written as {}.'])
})

// Last, since running out of memory costs a new thread.
test.each([
  ['const a = 1\nreturn new URL("shop")', /^TypeError: Invalid URL: "shop" \(line 2/],
  ['new URL("https://" + "a".repeat(20000))', /A URL holds at most 16,384 characters/],
  ['crypto.createHash("sha3").digest("hex")', /Unknown hash "sha3". Use one of md5, sha1, sha256/],
  ['await crypto.subtle.digest("SHA-256", "text")', /Expected bytes, such as new TextEncoder/],
  ['const all = [new ArrayBuffer(6e7)]; for (;;) all.push(btoa("a".repeat(3e5)))', /out of memory \(64 MB\)/],
])('%s fails with its cause', async (source, message) => {
  await expect(run(source)).rejects.toMatchObject({ code: 'code-error', message: expect.stringMatching(message) })
})
