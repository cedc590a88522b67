// What the connection itself sends with a call is no input: a step is not asked for it, and cannot replace it.
import { own } from '@skein/flow'
import type { About, StoredOperation } from '../definition.ts'
import type { OpenApiAbout, OpenApiSettings } from './definition.ts'
import type { Details, Parameter } from './details.ts'

export function isSupplied(
  { name, in: place }: Pick<Parameter, 'name' | 'in'>,
  { headers = {}, query, credentials }: OpenApiSettings,
  { securitySchemes }: OpenApiAbout,
): boolean {
  const isNamed = (other = '') => (place === 'header' ? other.toLowerCase() === name.toLowerCase() : other === name)
  if (securitySchemes.some((one) => one.in === place && isNamed(one.parameter) && own(credentials, one.name)))
    return true
  if (place === 'query') return own(query, name) !== undefined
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
  const supplied = parameters.filter((one) => isSupplied(one, settings, about as OpenApiAbout)).map((one) => one.input)
  if (supplied.length === 0) return stored
  const input = Object.entries(stored.operation.input).filter(([name]) => !supplied.includes(name))
  return { ...stored, operation: { ...stored.operation, input: Object.fromEntries(input) } }
}
