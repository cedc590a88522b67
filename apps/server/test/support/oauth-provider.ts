import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import Provider from 'oidc-provider'
import MemoryAdapter from 'oidc-provider/lib/adapters/memory_adapter.js'

const KEY = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' })
const METADATA_PATH = '/.well-known/oauth-protected-resource/mcp'

// The provider's own pages load a font from the web.
const CONSENT_PAGE = `<!doctype html><title>Consent</title><link rel="icon" href="data:,"><h1>Let Skein in?</h1>
<form><button name="choice" value="allow">Allow</button> <button name="choice" value="deny">Deny</button></form>`

export const CLIENT_SECRET = 'the client+secret/1'

/** `basic`, `body` and `public`, by how each proves itself. */
const clientsFor = (redirectUri) =>
  [
    { client_id: 'basic', client_secret: CLIENT_SECRET },
    { client_id: 'body', client_secret: CLIENT_SECRET, token_endpoint_auth_method: 'client_secret_post' },
    { client_id: 'public', token_endpoint_auth_method: 'none' },
  ].map((client) => ({ ...client, redirect_uris: [redirectUri], grant_types: ['authorization_code', 'refresh_token'] }))

/**
 * The real `oidc-provider` on loopback. On the same origin, `/me` is its user's profile, and `/mcp` is an MCP server
 * that takes only tokens that were given for it. `answers` replaces what a path answers, with `{ status?, headers?, body? }`.
 */
export async function startProvider(skeinOrigin, { host = '127.0.0.1', registers = true } = {}) {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://${host}:${server.address().port}`
  const resource = `${url}/mcp`
  const provider = new Provider(url, {
    // It is the default, which warns unless it is named.
    adapter: (model) => new MemoryAdapter(model),
    clients: clientsFor(`${skeinOrigin}/oauth/callback`),
    clientDefaults: { id_token_signed_response_alg: 'ES256' },
    jwks: { keys: [KEY] },
    cookies: { keys: ['cookie key'] },
    scopes: ['openid', 'offline_access', 'tools'],
    pkce: { required: () => true },
    rotateRefreshToken: true,
    ttl: { AccessToken: 3600, Grant: 3600, IdToken: 3600, Interaction: 3600, RefreshToken: 3600, Session: 3600 },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    renderError: (context, error) => Object.assign(context, { body: error }),
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: registers },
      resourceIndicators: { getResourceServerInfo: (_context, audience) => ({ scope: 'tools', audience }) },
    },
  })
  const paths = []
  const grants = []
  const answers = {
    [METADATA_PATH]: { body: { resource, authorization_servers: [url], scopes_supported: ['tools'] } },
  }
  provider.on('grant.success', ({ oidc }) => grants.push({ ...oidc.body }))

  async function consent(request, response, choice) {
    if (!choice) return response.writeHead(200, { 'content-type': 'text/html' }).end(CONSENT_PAGE)
    if (choice === 'deny') {
      const refusal = { error: 'access_denied', error_description: 'The user said <b>no</b>' }
      return provider.interactionFinished(request, response, refusal)
    }
    const { params } = await provider.interactionDetails(request, response)
    const grant = new provider.Grant({ accountId: 'user', clientId: params.client_id })
    grant.addOIDCScope(params.scope)
    if (params.resource) grant.addResourceScope(params.resource, params.scope)
    const result = { login: { accountId: 'user' }, consent: { grantId: await grant.save() } }
    return provider.interactionFinished(request, response, result)
  }

  async function serveMcp(request, response) {
    const token = await provider.AccessToken.find(request.headers.authorization?.replace('Bearer ', ''))
    if (token?.aud !== resource) {
      return response.writeHead(401, { 'www-authenticate': `Bearer resource_metadata="${url}${METADATA_PATH}"` }).end()
    }
    const mcp = new McpServer({ name: 'guarded', version: '1' })
    mcp.registerTool('whoami', {}, () => ({ content: [{ type: 'text', text: token.accountId }] }))
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined })
    await mcp.connect(transport)
    await transport.handleRequest(request, response)
  }

  const serveProvider = provider.callback()
  server.on('request', (request, response) => {
    const { pathname, searchParams } = new URL(request.url, url)
    paths.push(pathname)
    if (answers[pathname]) {
      const { status = 200, headers, body = {} } = answers[pathname]
      return response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
    }
    if (pathname.startsWith('/interaction/')) return consent(request, response, searchParams.get('choice'))
    return pathname === '/mcp' ? serveMcp(request, response) : serveProvider(request, response)
  })

  return {
    url,
    resource,
    metadataPath: METADATA_PATH,
    answers,
    /** Of every request. */
    paths,
    /** The form of each token request that was granted. */
    grants,
    stop() {
      server.closeAllConnections()
      server.close()
    },
  }
}

/** Goes through the consent screen as a browser does, and gives the address that the provider sends it back to. */
export async function answerConsent(authorizationUrl, choice = 'allow') {
  const cookies = new Map()
  let url = new URL(authorizationUrl)
  while (url.pathname !== '/oauth/callback') {
    if (url.pathname.startsWith('/interaction/')) url.searchParams.set('choice', choice)
    const response = await fetch(url, { redirect: 'manual', headers: { cookie: [...cookies.values()].join('; ') } })
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0])
    const [location, text] = [response.headers.get('location'), await response.text()]
    if (!location) throw new Error(`The provider answered ${response.status}: ${text}`)
    url = new URL(location, url)
  }
  return url
}
