import { describe, expect, test } from 'vitest'
import {
  connectionSettingsSchema,
  credentialsInSettings,
  faultsInText,
  fillSettings,
  shownSettings,
  textsIn,
  withSavedValues,
} from '../src/connections/index.ts'

const database = (url) => ({ kind: 'postgres', url })
const api = (more) => ({ kind: 'openapi', baseUrl: 'https://shop.test', ...more })

describe('a reference', () => {
  const secrets = new Map([
    ['URL', ' postgres://u:p%40ss@db.test/shop\n'],
    ['PASSWORD', 'p@ss/#word'],
  ])
  const bindings = { input: {}, steps: new Map(), secrets, context: {}, var: { HOST: 'db.test:5433', NAME: 'a b' } }

  test.each([
    ['<<secret.URL>>', 'postgres://u:p%40ss@db.test/shop'],
    ['postgres://u:<<secret.PASSWORD>>@<<var.HOST>>/<<var.NAME>>', 'postgres://u:p%40ss%2F%23word@db.test:5433/a%20b'],
  ])('in %s stays in its place', (url, filled) => expect(fillSettings(database(url), bindings).url).toBe(filled))

  test('that gives no address is refused without showing its value', () =>
    expect(() => fillSettings(database('<<secret.PASSWORD>>'), bindings)).toThrow(
      /^The connection's url is not valid\. Expected an address that begins with postgres:\/\/(?!.*word@)/,
    ))

  test('to null leaves a header out', () =>
    expect(fillSettings(api({ headers: { a: '<<context.user ?? null>>', b: 'x' } }), bindings).headers).toEqual({
      b: 'x',
    }))

  test('to context may fill a header, and not choose the address', () => {
    const faultsOf = (more) => textsIn(api(more)).flatMap(faultsInText)
    expect(faultsOf({ headers: { user: '<<context.user>>' } })).toEqual([])
    expect(faultsOf({ baseUrl: '<<context.url>>' })).toEqual(['Only secrets and variables can stand here'])
  })
})

test.each([
  [database('db.test/shop'), 'begins with postgres://'],
  [database('postgres://u:pa/ss@db.test'), 'percent-encoded'],
  [api({ baseUrl: 'https://u:p@shop.test' }), 'not in the address'],
  [api({ document: {}, documentUrl: 'https://shop.test/openapi.json' }), 'either document or documentUrl'],
])('%j is refused', (settings, cause) =>
  expect(connectionSettingsSchema.safeParse(settings).error.message).toContain(cause),
)

describe('what was typed in place of a secret', () => {
  const typed = api({
    headers: { accept: 'text/csv', 'x-key': 'typed-header', authorization: 'Bearer <<secret.A>>' },
    query: { api_key: 'typed-query' },
    credentials: {
      token: 'typed-token',
      login: { username: 'shop', password: 'typed-password' },
      other: '<<secret.B>>',
    },
  })

  test('is never shown', () => {
    expect(shownSettings(typed)).toEqual(
      api({
        headers: { ...typed.headers, 'x-key': '[hidden]' },
        query: { api_key: '[hidden]' },
        credentials: { token: '[hidden]', login: { username: 'shop', password: '[hidden]' }, other: '<<secret.B>>' },
      }),
    )
  })

  test.each([
    ['postgres://u:p@ss@db.test/shop?sslmode=require', 'postgres://u:[hidden]@db.test/shop?sslmode=require'],
    ['postgres://db.test/shop?user=u&password=x', 'postgres://db.test/shop?user=u&password=[hidden]'],
    ['postgres://u:<<secret.P>>@db.test:5432/shop', 'postgres://u:<<secret.P>>@db.test:5432/shop'],
    ['postgres://u@db.test:5432/shop', 'postgres://u@db.test:5432/shop'],
  ])('nor in %s', (url, shown) => expect(shownSettings(database(url)).url).toBe(shown))

  test.each(['', 'X'])('nor is a key that is the user, beside the password "%s"', (password) => {
    const settings = api({ credentials: { login: { username: 'typed-key', password } } })
    expect(shownSettings(settings).credentials.login.username).toBe('[hidden]')
    expect(credentialsInSettings(settings).map(({ value }) => value)).toContain('typed-key')
  })

  test('is hidden where a service repeats it', () =>
    expect(credentialsInSettings(typed).map(({ value }) => value)).toEqual([
      'typed-header',
      'typed-query',
      'typed-token',
      'typed-password',
    ]))

  test('is kept where it comes back as it was shown', () => {
    expect(withSavedValues(shownSettings(typed), () => typed)).toMatchObject({ settings: typed, unknown: [] })
    const saved = database('postgres://u:secret@db.test/shop')
    expect(withSavedValues(shownSettings(saved), () => saved).settings).toEqual(saved)
    expect(withSavedValues(database('postgres://u:[hidden]@other.test/shop'), () => saved).unknown).toEqual(['url'])
  })
})
