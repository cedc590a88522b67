// What the connection itself sends with a call is no input: a step is not asked for it, and cannot replace it.
import { own } from '@skein/flow'
import type { About, StoredOperation } from '../definition.ts'
import type { OpenApiAbout, OpenApiSettings } from './definition.ts'
import type { Details, Parameter } from './details.ts'

/** Google's operations offer these as another way to give the token. */
const TOKEN_IN_QUERY = /^(access|oauth)_token$/

export function isSupplied(
  { name, in: place }: Pick<Parameter, 'name' | 'in'>,
  { baseUrl = '', headers = {}, query, credentials }: OpenApiSettings,
  { securitySchemes }: OpenApiAbout,
): boolean {
  const isNamed = (other = '') => (place === 'header' ? other.toLowerCase() === name.toLowerCase() : other === name)
  if (securitySchemes.some((one) => one.in === place && isNamed(one.parameter) && own(credentials, one.name)))
    return true
  if (place === 'query') return own(query, name) !== undefined || !!URL.parse(baseUrl)?.searchParams.has(name)
  if (place === 'header') return Object.keys(headers).some(isNamed)
  const cookies = Object.entries(headers).flatMap(([key, text]) => (/^cookie$/i.test(key) ? text.split(';') : []))
  return place === 'cookie' && cookies.some((cookie) => isNamed(cookie.split('=')[0]?.trim()))
}

export function withoutSuppliedInputs(
  stored: StoredOperation,
  settings: OpenApiSettings,
  about: About,
): StoredOperation {
  const { parameters } = stored.details as Details
  const hasCredentials = Object.keys(settings.credentials ?? {}).length > 0
  const replacesToken = (one: Parameter) =>
    hasCredentials && TOKEN_IN_QUERY.test(one.name) && own(stored.operation.input, one.input)?.required === false
  const supplied = parameters
    .filter((one) => isSupplied(one, settings, about as OpenApiAbout) || replacesToken(one))
    .map((one) => one.input)
  if (supplied.length === 0) return stored
  const input = Object.entries(stored.operation.input).filter(([name]) => !supplied.includes(name))
  return { ...stored, operation: { ...stored.operation, input: Object.fromEntries(input) } }
}
