import { type JsonObject, mapValues } from '@skein/flow'
import { plainText } from '../../json-schema/plain-text.ts'
import type { SecurityScheme } from '../definition.ts'
import { type ApiDocument, type Endpoint, listIn, objectIn, textIn } from './document.ts'
import { serverOf } from './servers.ts'

const DESCRIPTION_LENGTH = 300
const SCOPE_LENGTH = 120
/** The one that Connect runs comes first. */
const FLOWS = ['authorizationCode', 'clientCredentials', 'password', 'implicit']

export function securitySchemesOf(document: ApiDocument, endpoints: Endpoint[]): SecurityScheme[] {
  const { components, securityDefinitions } = document.root
  const declared = document.resolve(document.resolve(components).securitySchemes ?? securityDefinitions)
  const schemes = Object.entries(declared).map(([name, written]): SecurityScheme => {
    const scheme = document.resolve(written)
    const description = plainText(textIn(scheme.description) ?? '', DESCRIPTION_LENGTH)
    return { name, ...wayOf(scheme, document), ...askedScopesOf(name, document), ...(description && { description }) }
  })
  const connectable = schemes.filter(({ authorizationUrl, tokenUrl }) => authorizationUrl && tokenUrl)
  return schemes.map((scheme) => {
    const twin =
      !scheme.tokenUrl && connectable.find(({ authorizationUrl }) => authorizationUrl === scheme.authorizationUrl)
    const isServed = twin && endpoints.every((one) => canReplace(securityOf(document, one), scheme.name, twin.name))
    return isServed ? { ...scheme, servedBy: twin.name } : scheme
  })
}

/** The entries of `security` are alternatives, so the first that names any scope is enough. */
function askedScopesOf(name: string, { root }: ApiDocument) {
  const askedScopes = listIn(root.security)
    .map((set) => listIn(objectIn(set)[name]).flatMap((scope) => textIn(scope) || []))
    .find((scopes) => scopes.length > 0)
  return askedScopes && { askedScopes }
}

/** Whether each set with `scheme` has a counterpart that takes `other`, and asks for nothing more. */
function canReplace(sets: string[][], scheme: string, other: string): boolean {
  const withOther = sets.filter((set) => set.includes(other))
  return sets
    .filter((set) => set.includes(scheme))
    .every((set) => withOther.some((names) => names.every((name) => name === other || set.includes(name))))
}

function wayOf(scheme: JsonObject, document: ApiDocument): Omit<SecurityScheme, 'name'> {
  const word = textIn(scheme.type === 'http' ? scheme.scheme : scheme.type) ?? ''
  const type = word.toLowerCase()
  const parameter = textIn(scheme.name)
  if (type === 'basic' || type === 'bearer') return { type }
  if (type === 'openidconnect') return { type: 'openIdConnect', ...addressIn(scheme, 'openIdConnectUrl', document) }
  if (type === 'oauth2') return { type, ...flowOf(scheme, document) }
  if (type === 'apikey' && parameter)
    return { type: 'apiKey', in: scheme.in === 'query' || scheme.in === 'cookie' ? scheme.in : 'header', parameter }
  return { type: 'other', ...(scheme.type === 'http' && word && { prefix: word }) }
}

function addressIn(holder: JsonObject, key: keyof SecurityScheme & `${string}Url`, document: ApiDocument) {
  const written = textIn(holder[key])
  const url = written ? URL.parse(written, serverOf(document)) : null
  return url && /^https?:$/.test(url.protocol) ? { [key]: url.href } : {}
}

function flowOf(scheme: JsonObject, document: ApiDocument) {
  const flows = objectIn(scheme.flows)
  const flow = objectIn(FLOWS.map((name) => flows[name]).find(Boolean) ?? scheme)
  const scopes = mapValues(objectIn(flow.scopes), (text) => plainText(textIn(text) ?? '', SCOPE_LENGTH))
  return { ...addressIn(flow, 'authorizationUrl', document), ...addressIn(flow, 'tokenUrl', document), scopes }
}

/** The sets of schemes that sign an operation in. */
export function securityOf({ root }: ApiDocument, { operation }: Endpoint): string[][] {
  const sets = listIn(operation.security ?? root.security).map((set) => Object.keys(objectIn(set)))
  return sets.filter((names) => names.length > 0)
}

/** `security: []` on the operation itself. */
export const isDeclaredPublic = ({ operation }: Endpoint) =>
  Array.isArray(operation.security) && operation.security.length === 0
