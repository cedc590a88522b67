// What the connection adds to a request: its credentials, its headers and its query.
import { CallError } from '@skein/engine'
import { own } from '@skein/flow'
import type { OpenApiSettings, SecurityScheme } from '../definition.ts'
import type { Details } from '../details.ts'
import { type Pair, percentEncode } from './styles.ts'

type Credential = NonNullable<OpenApiSettings['credentials']>[string]

export type Additions = {
  /** Names are lower case. */
  headers: Record<string, string>
  query: Pair[]
  cookies: string[]
  /** Credentials in a form that only this request knows, which must be hidden if the service repeats them. */
  encoded: string[]
}

export function additionsOf(
  settings: OpenApiSettings,
  declared: SecurityScheme[],
  { security, parameters }: Pick<Details, 'security' | 'parameters'>,
): Additions {
  const { credentials = {} } = settings
  const given = Object.keys(credentials)
  const asked = security && declared.length > 0 ? bestSet(security, given) : security?.length === 0 ? [] : given
  // A key may be declared as a scheme and as a parameter. A step is not asked for it then, so it must go.
  const asParameters = declared.filter((scheme) =>
    parameters.some((one) => one.in === scheme.in && one.name.toLowerCase() === scheme.parameter?.toLowerCase()),
  )
  const additions: Additions = { headers: {}, query: [], cookies: [], encoded: [] }
  for (const name of new Set([...asked, ...asParameters.map((scheme) => scheme.name)])) {
    const credential = own(credentials, name)
    if (credential)
      addCredential(additions, declared.find((one) => one.name === name) ?? { name, type: 'other' }, credential)
  }
  for (const [name, value] of Object.entries(settings.headers ?? {})) {
    if (/^cookie$/i.test(name)) additions.cookies.push(value)
    else additions.headers[name.toLowerCase()] = value
  }
  const query = Object.entries(settings.query ?? {}).map(([name, value]): Pair => [name, percentEncode(value)])
  return { ...additions, query: [...new Map([...additions.query, ...query] as [string, string][])] }
}

/** Its schemes are not known yet, so a login goes as Basic, and a text as a bearer token. */
export function additionsForDocument(settings: OpenApiSettings): Pick<Additions, 'headers' | 'query'> {
  const { headers, query, cookies } = additionsOf(settings, [], { parameters: [] })
  return { headers: { ...headers, ...(cookies.length > 0 && { cookie: cookies.join('; ') }) }, query }
}

/** The first set that is complete. Otherwise the first that is begun, since a header may give the rest. */
function bestSet(sets: string[][], given: string[]): string[] {
  const isGiven = (name: string) => given.includes(name)
  return sets.find((set) => set.every(isGiven)) ?? sets.find((set) => set.some(isGiven)) ?? []
}

function addCredential(
  { headers, query, cookies, encoded }: Additions,
  scheme: SecurityScheme,
  credential: Credential,
): void {
  const { name, type, parameter = name } = scheme
  if (type === 'basic' || (type === 'other' && !scheme.prefix && typeof credential !== 'string')) {
    const token = Buffer.from(loginOf(credential)).toString('base64')
    encoded.push(token)
    headers.authorization ??= `Basic ${token}`
  } else if (typeof credential !== 'string') {
    throw new CallError(
      'connection-error',
      `credentials.${name} must be a key or a token, not a username and a password`,
    )
  } else if (type !== 'apiKey') {
    const prefix = scheme.prefix ?? 'Bearer'
    const hasPrefix = credential.toLowerCase().startsWith(`${prefix.toLowerCase()} `)
    headers.authorization ??= hasPrefix ? credential : `${prefix} ${credential}`
  } else if (scheme.in === 'query') query.push([parameter, percentEncode(credential)])
  else if (scheme.in === 'cookie') cookies.push(`${parameter}=${credential}`)
  else headers[parameter.toLowerCase()] ??= credential
}

/** Some services take a key as the user, with no password. Outside a run, a part that needs context is missing. */
function loginOf(credential: Credential): string {
  if (typeof credential !== 'string') return `${credential.username ?? ''}:${credential.password ?? ''}`
  return credential.includes(':') ? credential : `${credential}:`
}
