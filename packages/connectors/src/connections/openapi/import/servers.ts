import type { JsonObject } from '@skein/flow'
import { PLACEHOLDER } from '../details.ts'
import { type ApiDocument, type Endpoint, listIn, objectIn, stringsIn, textIn } from './document.ts'

/** Where the description sends an operation, or those with no server of their own. It may not say. */
export function serverOf(document: ApiDocument, endpoint?: Endpoint): string | undefined {
  const written = document.isSwagger ? swaggerServers(document, endpoint) : servers(document, endpoint)
  const addresses = written.flatMap((address) => webAddress(address, document) ?? [])
  const [first] = addresses
  const secure = first?.replace(/^http:/, 'https:')
  return addresses.find((address) => address === secure) ?? first
}

function servers({ root }: ApiDocument, endpoint?: Endpoint): string[] {
  const lists = [endpoint?.operation, endpoint?.item, root].map((holder) => listIn(holder?.servers))
  return lists.find((list) => list.length > 0)?.map((server) => withDefaults(objectIn(server))) ?? ['/']
}

function withDefaults({ url, variables }: JsonObject): string {
  return (textIn(url) ?? '/').replace(PLACEHOLDER, (whole, name) => {
    const variable = objectIn(objectIn(variables)[name])
    return variable.default === '' ? '' : (textIn(variable.default ?? listIn(variable.enum)[0]) ?? whole)
  })
}

function swaggerServers({ root }: ApiDocument, endpoint?: Endpoint): string[] {
  const host = textIn(root.host)?.replace(/\/+$/, '')
  const path = (textIn(root.basePath) ?? '').replace(/^\/*/, '/')
  if (!host) return [path]
  if (host.includes('://')) return [host + path]
  const schemes = stringsIn(endpoint?.operation.schemes ?? root.schemes)
  return schemes.length > 0 ? schemes.map((scheme) => `${scheme}://${host}${path}`) : [`//${host}${path}`]
}

/** A relative one counts from where the description was fetched. */
function webAddress(written: string, { url }: ApiDocument): string | undefined {
  if (/[{}]/.test(written)) return undefined
  const address = URL.parse(
    written,
    url?.replace(/\?.*/s, '') ?? (written.startsWith('//') ? 'https://host' : undefined),
  )
  if (address?.protocol !== 'https:' && address?.protocol !== 'http:') return undefined
  return address.origin + address.pathname.replace(/\/+$/, '') + address.search
}
