import { expect, test } from 'vitest'
import { credentialsOf, withoutCredentials } from '../../src/mcp/credentials.ts'

const url = 'https://tickets.test/mcp'
const valuesOf = (config) => credentialsOf(config).map(({ value }) => value)

test.each([
  ['Authorization', 'Bearer <<secret.T>>', true, []],
  ['Authorization', '<<context.user>>:<<secret.T>>', true, []],
  ['Accept', 'application/json', true, []],
  ['Authorization', 'Bearer abc', false, ['abc']],
  ['Authorization', `Basic ${btoa('ada:hunter2')}`, false, [btoa('ada:hunter2'), 'hunter2']],
  ['Authorization', 'Bearer <<context.token ?? "fallback-token">>', false, ['fallback-token']],
  ['X-Api-Key', 'half-typed<<secret.T>>', false, ['half-typed']],
  ['Cookie', 'lang=en; sid=0a1b2c3d4e', false, ['lang=en; sid=0a1b2c3d4e', '0a1b2c3d4e']],
  ['X-Acme', 'anything-long', false, ['anything-long']],
  ['Accept-Token', '!@#$%^', false, ['!@#$%^']],
  ['X-Acme', 'on', false, []],
  ['X-Auth-Type', 'oauth', false, []],
  ['X-Project-Id', 'shop-backend', false, []],
])('the header %s: %s', (name, value, isShown, hiddenInReplies) => {
  const server = { url, headers: { [name]: value } }
  expect(withoutCredentials(server).headers[name]).toBe(isShown ? value : '[hidden]')
  expect(valuesOf(server)).toEqual(hiddenInReplies)
})

test.each([
  ['/v1/customer-support-tickets/mcp', '/v1/customer-support-tickets/mcp', []],
  ['?api_key=a%2Fb&region=eu', '?api_key=[hidden]&region=[hidden]', ['a/b']],
  ['?Zm9v1234YmFy5678==', '?[hidden]', ['Zm9v1234YmFy5678']],
  ['/3f2a8c1e-77b0-4d5e-9a11-0c6d2e8f4b35/sse', '/[hidden]/sse', ['3f2a8c1e-77b0-4d5e-9a11-0c6d2e8f4b35']],
  ['#token', '#[hidden]', []],
])('the address %s', (rest, shown, hiddenInReplies) => {
  const server = { url: url + rest, headers: {} }
  expect(withoutCredentials(server).url).toBe(url + shown)
  expect(valuesOf(server)).toEqual(hiddenInReplies)
})

test("a program's variables are hidden where they are credentials", () => {
  const env = {
    GITHUB_TOKEN: 'ghp_1',
    DB: 'postgres://ada:hunter2@db/shop',
    MAX_TOKENS: '1000',
    KEY_FILE: '/k',
    A: 'b',
  }
  expect(valuesOf({ command: 'node', args: [], env })).toEqual(['ghp_1', 'hunter2'])
})
