import { describe, expect, test } from 'vitest'
import { CallError, Redactor } from '../src/index.ts'
import { agent, call, http, World } from './support/world.ts'

const sending = (settings = {}) => http('get', { query: { key: '<<secret.K>>' }, ...settings })

/** One step, whose service answers with `reply`. */
async function answered(secret, reply, step = sending(), request = {}) {
  const world = new World([agent('a', { steps: [step] })], { secrets: { K: secret }, serve: () => reply, request })
  const root = await world.run()
  const { output, error } = root.children[0]
  return { ...output, error, warnings: root.warnings.map(({ code, message }) => `${code}: ${message}`) }
}
const echoed = async (secret, body, step) => (await answered(secret, { body }, step)).body
const base64 = (text) => Buffer.from(text).toString('base64')

describe('a long secret is hidden in any reply', () => {
  test.each([
    ['pasted-token-4711\n', 'Bearer pasted-token-4711', 'Bearer [secret K]'],
    [' pasted-token-4711 \r\n', 'pasted-token-4711', '[secret K]'],
    ['pasted-token-4711\n', 'key=pasted-token-4711%0A', 'key=[secret K]'],
    ['first-line\r\nsecond-line\r\n', 'first-line\nsecond-line', '[secret K]'],
    ['first-line\nsecond-line', 'first-line\r\nsecond-line', '[secret K]'],
    ['first-line\nsecond-line', 'first-line second-line', '[secret K]'],
    ['https://Shop.Example.com:443', 'https://shop.example.com/p/1', '[secret K]/p/1'],
    ['Shop.Example.com', 'at shop.example.com', 'at [secret K]'],
    [`p&ss<"it's">`, '<b>p&amp;ss&lt;&quot;it&#39;s&quot;&gt;</b>', '<b>[secret K]</b>'],
  ])('%j in %j', async (secret, body, expected) => {
    expect(await echoed(secret, body, http('get'))).toBe(expected)
  })
})

test('a secret of the largest size is hidden', async () => {
  const chain = Array.from({ length: 1000 }, (_, i) => base64(`${i}?>~`.repeat(12)).slice(0, 64)).join('\n')
  expect(await echoed(chain, `got ${encodeURIComponent(chain)}`)).toBe('got [secret K]')
})

test('of a secret inside another, the longer is hidden whole', () => {
  const { text } = new Redactor([
    ['abcd-1234', '[secret A]'],
    ['abcd-1234-5678', '[secret B]'],
  ])
  expect(text('abcd-1234-5678abcd-1234')).toBe('[secret B][secret A]')
})

describe('a part of a secret is hidden only where the secret is used', () => {
  test.each([
    ['Bearer abcd-1234-efgh', 'abcd-1234-efgh'],
    ['robot:correct-horse', 'correct-horse'],
    ['https://robot:correct-horse@shop.test/', 'correct-horse'],
    ['-----BEGIN KEY-----\nMIIEvQIBADANBg\nkqhkiG9w0BAQEF\n-----END KEY-----', 'kqhkiG9w0BAQEF'],
    ['{ "user": "x", "password": "correct-horse" }', 'correct-horse'],
    ['AcmeHolding', 'acmeholding'],
  ])('%j', async (secret, part) => {
    expect(await echoed(secret, { got: part })).toEqual({ got: '[secret K]' })
    expect(await echoed(secret, { got: part }, http('get'))).toEqual({ got: part })
  })
})

describe('a short secret', () => {
  test.each([
    ['4711', { pin: 4711, text: 'PIN 4711.' }, { pin: '[secret K]', text: 'PIN [secret K].' }],
    ['4711\n', '/in?next=pin%3D4711%26a', '/in?next=pin%3D[secret K]%26a'],
    ['hunter2', String.raw`a\nhunter2`, String.raw`a\n[secret K]`],
    ['p@ss', 'key=p%40ss', 'key=[secret K]'],
    ['123', { cvv: '123' }, { cvv: '[secret K]' }],
    ['4711', base64('4711'), '[secret K]'],
    ['secret', 'a secret', 'a [secret K]'],
  ])('%j is hidden in %j', async (secret, body, expected) => {
    expect(await echoed(secret, body)).toEqual(expected)
  })

  test.each(['u:', 'us:', 'use:'])('is hidden in Basic authorization after %s', async (user) => {
    expect(await echoed('471147', `Basic ${base64(`${user}471147`)}`)).toMatch(/^Basic .{3,6}\[secret K\].{0,3}$/)
  })

  test.each([
    ['4711', { id: 947110, hex: 'a4711f', price: 4711.5, share: 0.4711, file: `AAAA${base64('4711!!')}AAAA` }],
    ['true', { ok: true, word: 'construed' }],
    ['1', { count: 1, text: 'page 1' }],
    ['200', {}],
    ['body', {}],
  ])('%j leaves %j alone', async (secret, body) => {
    expect(await answered(secret, { body })).toMatchObject({ status: 200, body, warnings: [] })
  })

  test('is left alone in a run that does not use it', async () => {
    expect(await answered('4711', { body: 'room 4711' }, http('get'))).toMatchObject({
      body: 'room 4711',
      warnings: [],
    })
  })

  test('is hidden within the word that the request made of it', async () => {
    const step = sending({ query: { key: 'pin<<secret.K>>' } })
    expect(await echoed('4711', 'got pin4711', step)).toBe('got pin[secret K]')
  })

  test('is hidden from the caller of the agent that sent it', async () => {
    const documents = [
      agent('a', { steps: [call('log_in', 'b'), http('profile', { after: ['log_in'] })] }),
      agent('b', { steps: [sending()] }),
    ]
    const world = new World(documents, { secrets: { K: '4711' }, serve: () => ({ body: 'pin 4711' }) })
    expect((await world.run()).children[1].output.body).toBe('pin [secret K]')
  })

  test('is hidden in a file of text, and does not ruin a binary one', () => {
    const { bytes } = new Redactor([['4711', '[secret K]', 'as-word']])
    const files = ['pin,4711', '\0 4711'].map((text) => String(bytes(Buffer.from(text))))
    expect(files).toEqual(['pin,[secret K]', '\0 4711'])
  })

  test.each(['4711', 4711, ' token-12345\n'])('as sensitive context, %j is hidden too', async (pin) => {
    const request = { context: { user: { pin, admin: true, team: null } }, sensitive: ['user'] }
    const step = sending({ query: { key: '<<context.user.pin>>' } })
    expect(await answered('', { body: `${String(pin).trim()} true null` }, step, request)).toMatchObject({
      body: '[context user] true null',
      warnings: [expect.stringMatching(/^value-hidden: .* context user,/)],
    })
  })
})

describe('the warning', () => {
  const warning =
    'value-hidden: The reply held the value of the secret K, which was replaced by [secret K]. Later steps get that text, not the value'

  test.each([
    ['body', { body: ['token-12345', 'token-12345'] }],
    ['headers', { headers: { location: '/?key=token-12345' } }],
    ['refusal', { status: 401, body: `${'.'.repeat(495)}token-12345` }],
  ])('names a secret in the %s, once', async (_, reply) => {
    const result = await answered('token-12345', reply)
    expect(result.warnings).toEqual([warning])
    expect(JSON.stringify(result)).not.toContain('token')
  })

  test("is not given for Skein's own message", async () => {
    const step = http('get', { url: '<<secret.K>>/a' })
    const serve = () => Promise.reject(new CallError('http-error', 'Could not reach shop.test'))
    const root = await new World([agent('a', { steps: [step] })], {
      secrets: { K: 'https://Shop.test\n' },
      serve,
    }).run()
    expect(root).toMatchObject({ error: { message: 'Step get: Could not reach [secret K]' }, warnings: [] })
  })

  test('a refusal does not show the path of a secret address', async () => {
    const step = http('get', { url: '<<secret.K>>' })
    const { error } = await answered('https://hooks.test/T0/B0/xyz', { status: 404, body: 'No /T0/B0/xyz' }, step)
    expect(error.message).toContain('GET [secret K] answered 404: No [secret K]')
  })
})

describe('a URL that holds a label', () => {
  async function follow(link, url, status = 200) {
    const steps = [http('list'), http('next', { url })]
    const serve = (name) => (name === 'list' ? { body: link } : { status })
    const world = new World([agent('a', { steps })], { secrets: { K: 'https://shop.test', T: 'token-12345' }, serve })
    return { error: (await world.run()).error, sent: world.names }
  }
  const explained = (name) => expect.stringContaining(`holds the text [secret ${name}], because an earlier reply`)

  test.each([
    ['https://shop.test/p/1', 'K'],
    ['https://service.test/next?key=token-12345', 'T'],
  ])('is not sent when it is the link %s', async (link, name) => {
    expect(await follow(link, '<<step.list.body>>')).toMatchObject({
      error: { code: 'invalid-input', message: explained(name) },
      sent: ['list'],
    })
  })

  test('is sent when a value holds it, and explained if the service refuses', async () => {
    const url = 'https://service.test/next?q=<<step.list.body>>'
    expect((await follow('token-12345', url)).error).toBeFalsy()
    expect((await follow('token-12345', url, 404)).error).toMatchObject({ code: 'http-error', message: explained('T') })
  })
})

describe('the filter parse uncovers no secret that a reply held in escapes', () => {
  const secret = 'pass/wörd-4711'
  const escaped = secret.replace(/./g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
  const json = (written) => `{"a":"\\u00e9\\n","k":"<${written}>","again":"${written}"}`

  test.each([
    [json(escaped), 'parse'],
    [json('\\u0070ass\\/wörd-4711'), 'parse'],
    [JSON.stringify(json(escaped)), 'parse | parse'],
    [JSON.stringify(JSON.stringify(json('pass\\/wörd-4711'))), 'parse | parse | parse'],
  ])('%s', async (body, filters) => {
    const document = agent('a', { steps: [sending({ as: 'text' })], outputs: { v: `<<step.get.body | ${filters}>>` } })
    const root = await new World([document], { secrets: { K: secret }, serve: () => ({ body }) }).run()
    expect(root.output.v).toEqual({ a: 'é\n', k: '<[secret K]>', again: '[secret K]' })
  })
})
