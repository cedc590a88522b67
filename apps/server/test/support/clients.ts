import { exactNumbers } from '@skein/flow'
import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink } from '@trpc/client'
import { EventSource } from 'eventsource'
import type { AppRouter } from '../../src/router.ts'

/** A browser's view of tRPC: it keeps the cookies that it is given. */
export function browser(origin: () => string, headers = {}, beforeCall = () => {}) {
  const visitor = {
    cookie: '',
    async fetch(url, init) {
      await beforeCall()
      const { pathname, search } = new URL(url, 'http://skein')
      const all = { cookie: visitor.cookie, ...headers, ...init?.headers }
      const response = await fetch(origin() + pathname + search, { ...init, headers: all })
      const cookies = response.headers.getSetCookie()
      if (cookies.length) visitor.cookie = cookies.map((cookie) => cookie.split(';')[0]).join('; ')
      return response
    },
  }
  const url = 'http://skein/trpc'
  const link = splitLink({
    condition: (operation) => operation.type === 'subscription',
    true: httpSubscriptionLink({
      url,
      transformer: exactNumbers,
      EventSource,
      eventSourceOptions: { fetch: visitor.fetch },
    }),
    false: httpLink({ url, transformer: exactNumbers, fetch: visitor.fetch }),
  })
  return Object.assign(visitor, { trpc: createTRPCClient<AppRouter>({ links: [link] }) })
}

/** REST calls with one key. A path is below `/v1/{org}` unless it starts with `/v1/`. */
export function restClient(origin: () => string, org, key) {
  const raw = (method, path, body?, headers?) =>
    fetch(origin() + (path.startsWith('/v1/') ? path : `/v1/${org}${path}`), {
      method,
      body,
      headers: { 'x-api-key': key, ...headers },
    })
  async function api(method, path, body?, headers?) {
    const text = typeof body === 'string' ? body : JSON.stringify(body)
    const response = await raw(method, path, text, { 'content-type': 'application/json', ...headers })
    return { status: response.status, headers: response.headers, body: await response.json() }
  }
  async function ok(method, path, body?, headers?) {
    const answer = await api(method, path, body, headers)
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`)
    return answer.body
  }
  return { raw, api, ok, deploy: (...agents) => ok('POST', '/agents:import', { agents, deploy: true }) }
}
