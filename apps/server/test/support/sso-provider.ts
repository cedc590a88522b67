import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { SignJWT } from 'jose'
import Provider from 'oidc-provider'
import MemoryAdapter from 'oidc-provider/lib/adapters/memory_adapter.js'

const KEY = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey

// The provider's own pages load a font from the web.
const LOGIN_PAGE = `<!doctype html><title>Provider</title><link rel="icon" href="data:,"><h1>Who are you?</h1>
<form><label>Login <input name="login"></label> <button>Sign in</button> <button name="deny" value="1">Deny</button></form>`

export const SSO_CLIENT = { clientId: 'skein', clientSecret: 'the client+secret/1' }

/**
 * The real `oidc-provider` on loopback, with the clients `skein` and `skein-post`. `people` holds each login's claims,
 * and `answers` replaces what a path answers, with `{ status?, body? }`. It asks who is there at every sign-in.
 */
export async function startSsoProvider(redirectUris, { host = '127.0.0.1', claimsInToken = false } = {}) {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const issuer = `http://${host}:${server.address().port}`
  const people = {}
  const answers = {}
  const client = { client_secret: SSO_CLIENT.clientSecret, redirect_uris: redirectUris }
  const provider = new Provider(issuer, {
    // It is the default, which warns unless it is named.
    adapter: (model) => new MemoryAdapter(model),
    clients: [
      { ...client, client_id: SSO_CLIENT.clientId },
      { ...client, client_id: 'skein-post', token_endpoint_auth_method: 'client_secret_post' },
    ],
    jwks: { keys: [KEY.export({ format: 'jwk' })] },
    cookies: { keys: ['cookie key'] },
    claims: { email: ['email', 'email_verified'], profile: ['name', 'groups', 'realm_access'] },
    conformIdTokenClaims: !claimsInToken,
    pkce: { required: () => true },
    ttl: { AccessToken: 3600, Grant: 3600, IdToken: 3600, Interaction: 3600, Session: 3600 },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId, ...people[accountId] }) }),
    renderError: (context, error) => Object.assign(context, { body: error }),
    features: { devInteractions: { enabled: false } },
  })

  async function interact(request, response, form) {
    if (form.has('deny')) {
      return provider.interactionFinished(request, response, {
        error: 'access_denied',
        error_description: 'Not <b>you</b>',
      })
    }
    const accountId = form.get('login')
    if (!accountId) return response.writeHead(200, { 'content-type': 'text/html' }).end(LOGIN_PAGE)
    const { params } = await provider.interactionDetails(request, response)
    const grant = new provider.Grant({ accountId, clientId: params.client_id })
    grant.addOIDCScope(params.scope)
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    })
  }

  const serveProvider = provider.callback()
  server.on('request', (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer)
    if (answers[pathname]) {
      const { status = 200, body = {} } = answers[pathname]
      return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    }
    // So that one browser can be several people in turn.
    request.headers.cookie = request.headers.cookie?.replace(/\b_session[^;]*/g, '') ?? ''
    return pathname.startsWith('/interaction/')
      ? interact(request, response, searchParams)
      : serveProvider(request, response)
  })

  return {
    issuer,
    people,
    answers,
    /** Gives the provider a person with a verified address, which is their login too. */
    add(email, claims = {}) {
      people[email] = { email, email_verified: true, ...claims }
      return email
    },
    /** An ID token with any claims, for what the real one never gives. */
    sign: (claims, key = KEY) => new SignJWT(claims).setProtectedHeader({ alg: 'RS256' }).sign(key),
    stop() {
      server.closeAllConnections()
      server.close()
    },
  }
}

/** Goes through the provider's page as a browser does, and gives the address that it is sent back to. */
export async function visitProvider(authorizationUrl, form) {
  const cookies = new Map()
  let url = new URL(authorizationUrl)
  while (!url.pathname.startsWith('/sso/')) {
    if (url.pathname.startsWith('/interaction/')) url.search = new URLSearchParams(form).toString()
    const response = await fetch(url, { redirect: 'manual', headers: { cookie: [...cookies.values()].join('; ') } })
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0])
    const [location, text] = [response.headers.get('location'), await response.text()]
    if (!location) throw new Error(`The provider answered ${response.status}: ${text}`)
    url = new URL(location, url)
  }
  return url
}
