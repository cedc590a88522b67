import type { JsonObject } from '@skein/flow'

/** For what the SDK has no option for. It has written the body, so any large number in it is still marked. */
export function rewritingBody(send: typeof fetch, rewrite: (body: JsonObject) => object): typeof fetch {
  return (url, init) => send(url, { ...init, body: JSON.stringify(rewrite(JSON.parse(String(init?.body)))) })
}
