import { checkResourceAllowed } from '@modelcontextprotocol/sdk/shared/auth-utils.js'
import * as z from 'zod'
import { askProvider } from '../../platform/provider-requests.ts'
import { addressSchema } from '../secrets/oauth.ts'
import { discoverIssuer, loadMcpAuth, namesSchema, type Reach, readMetadata } from './discovery.ts'
import { oauthError, throwAsOAuthError } from './errors.ts'

const WELL_KNOWN = '/.well-known/oauth-protected-resource'

/** RFC 9728. */
const resourceSchema = z.object({
  resource: addressSchema,
  authorization_servers: z.array(addressSchema).min(1),
  scopes_supported: namesSchema,
})

/** What the server asks of a caller without a token. A ping opens no session on one that asks for nothing. */
async function challengeOf({ app, trustedOrigin }: Reach, url: string) {
  const { headers } = await askProvider(app.connectors.http, url, {
    headers: { accept: 'application/json, text/event-stream', 'content-type': 'application/json' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' }),
    trustedOrigin,
    mostBytes: 0,
  }).catch(throwAsOAuthError)
  const answer = new Response(null, { headers: { 'www-authenticate': headers['www-authenticate'] ?? '' } })
  return (await loadMcpAuth()).extractWWWAuthenticateParams(answer)
}

/** Where to sign in to the MCP server at `url`, and what to ask for. */
export async function discoverMcpServer(reach: Reach, url: string) {
  const { origin, pathname, hostname } = new URL(url)
  const challenge = await challengeOf(reach, url)
  const path = pathname.replace(/\/$/, '')
  const named = addressSchema.safeParse(challenge.resourceMetadataUrl?.href).data
  const places = named ? [named] : [...new Set([origin + WELL_KNOWN + path, origin + WELL_KNOWN])]
  const described = await readMetadata(
    reach,
    places.map((place) => new URL(place)),
    resourceSchema,
  )
  // A server of MCP's revision 2025-03-26 has no such metadata, and is its own issuer.
  const { resource = origin + path, authorization_servers: [issuer = origin] = [] } = described ?? {}
  // It could otherwise get a token that is good at another server.
  if (!checkResourceAllowed({ requestedResource: url, configuredResource: resource })) {
    throw oauthError(`The MCP server at ${hostname} asks for a token for ${resource}, which is not its own address`)
  }

  const metadata = await discoverIssuer(reach, issuer)
  if (!metadata) {
    throw oauthError(
      described
        ? `The MCP server's issuer, ${issuer}, publishes no metadata`
        : `The MCP server at ${hostname} does not offer OAuth. If it needs a token, send that in a header.`,
    )
  }
  if (!metadata.code_challenge_methods_supported?.includes('S256')) {
    throw oauthError(`${issuer} does not say that it checks PKCE with S256, which MCP requires`)
  }
  return { metadata, resource, scope: challenge.scope ?? described?.scopes_supported?.join(' ') }
}
