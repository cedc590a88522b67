import { describe, expect, test } from 'vitest'
import { findCredentials, withSecrets } from '../src/editor/kinds/http/credentials.ts'
import { parseCurl } from '../src/editor/kinds/http/curl.ts'
import { isCurlCommand } from '../src/editor/kinds/http/curl-options.ts'

const request = (command) => parseCurl(command).request

describe('parseCurl', () => {
  test.each([
    ['curl example.com', { url: 'http://example.com' }],
    ['$ curl -sSL https://a.test/x | jq .', { url: 'https://a.test/x' }],
    ['curl -sXDELETE -o out.txt https://a.test/1', { url: 'https://a.test/1', method: 'DELETE' }],
    ['curl -I --url=https://a.test', { url: 'https://a.test', method: 'HEAD' }],
    ["curl 'https://a.test/s?q=two%20words&n=1#top'", { url: 'https://a.test/s', query: { q: 'two words', n: '1' } }],
    ["curl 'https://a.test/s?id=1&id=2'", { url: 'https://a.test/s?id=1&id=2' }],
    ["curl -G a.test --data-urlencode 'q=a&b' -d n=2", { url: 'http://a.test', query: { q: 'a&b', n: '2' } }],
    ['curl a.test -d a=1 -d b=x+y', { url: 'http://a.test', method: 'POST', form: { a: '1', b: 'x y' } }],
    [`curl a.test --json '{"a":[1]}'`, { url: 'http://a.test', method: 'POST', body: { a: [1] } }],
    [`curl a.test --data-raw $'{"a":"it\\'s"}'`, { url: 'http://a.test', method: 'POST', body: { a: "it's" } }],
    ['curl -u é:b a.test', { url: 'http://a.test', headers: { Authorization: 'Basic w6k6Yg==' } }],
    ['curl https://a:b@a.test/x@y', { url: 'https://a.test/x@y', headers: { Authorization: 'Basic YTpi' } }],
    ["curl a.test -b a=1 -H 'cookie: b=2' -H 'Host: x'", { url: 'http://a.test', headers: { Cookie: 'a=1; b=2' } }],
  ])('%s', (command, expected) => expect(request(command)).toEqual(expected))

  test('reads a command over several lines alike, whatever its line endings', () => {
    const lines = ['curl -X PUT https://a.test', "-H 'Content-Type: application/json'", `-d '{"n": 1}'`]
    for (const joint of [' \\\n  ', ' \\\r\n  ', ' \\ \n'])
      expect(request(lines.join(joint))).toEqual({ url: 'https://a.test', method: 'PUT', body: { n: 1 } })
  })

  test('keeps the digits of a large number in a body', () => {
    expect(request(`curl a.test --json '{"id":12345678901234567890}'`).body).toEqual({ id: 12345678901234567890n })
  })

  test('says what it could not carry over', () => {
    const parsed = parseCurl('curl -k a.test -F title=Hi -F doc=@a.pdf')
    expect(parsed.request.multipart).toEqual({ title: 'Hi', doc: '' })
    expect(parsed.notes).toEqual([expect.stringContaining('--insecure'), expect.stringContaining('a.pdf')])
  })

  test.each([
    ['curl -s ', /no address/],
    ["curl 'a.test", /inside a quote/],
    ['curl a.test -H', /--header needs a value/],
    ['curl -X BREW a.test', /BREW/],
    ['curl a.test -H Accept: text/html', /more than one address/],
    ['curl ^"https://a.test^"', /cmd\.exe/],
  ])('refuses %s', (command, message) => expect(() => parseCurl(command)).toThrow(message))

  test('an address is not a command', () => expect(isCurlCommand('https://curl.se/ x')).toBe(false))
})

describe('credentials', () => {
  test('move into secrets whose names are free', () => {
    const pasted = request(
      "curl 'https://api.stripe.com/v1?api_key=k1&page_token=p' -H 'Authorization: Bearer sk_1' -H 'Idempotency-Key: 1'",
    )
    const found = findCredentials(pasted, ['STRIPE_TOKEN'])
    expect(found.map(({ secret, value }) => [secret, value])).toEqual([
      ['STRIPE_TOKEN_2', 'sk_1'],
      ['STRIPE_API_KEY', 'k1'],
    ])
    expect(withSecrets(pasted, found)).toMatchObject({
      headers: { Authorization: 'Bearer <<secret.STRIPE_TOKEN_2>>', 'Idempotency-Key': '1' },
      query: { api_key: '<<secret.STRIPE_API_KEY>>', page_token: 'p' },
    })
  })

  test('a shell variable names its secret and is not taken for the value', () => {
    const [found] = findCredentials(request('curl a.test -H "x-api-key: $MY_KEY"'), ['MY_KEY'])
    expect(found).toMatchObject({ secret: 'MY_KEY', value: '' })
  })
})
