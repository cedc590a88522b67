import { parseText } from '@skein/flow'
import * as z from 'zod'

export const lineSchema = z
  .string()
  .max(8192)
  .regex(/^[^\r\n\0]*$/, 'Expected one line')

export const credentialSchema = lineSchema.trim().min(1, 'It cannot be empty')

export const headersSchema = z.record(
  z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/),
  z
    .string()
    .max(8192)
    .regex(/^[^\r\n\0]*$/, "A header's value is one line"),
  { error: (issue) => (issue.code === 'invalid_key' ? 'This is not a valid name for a header' : undefined) },
)

/** Why this is no address with one of these schemes. */
export function faultOfAddress(address: string, schemes: readonly string[]): string | undefined {
  const url = URL.parse(address)
  if (url?.hostname && schemes.includes(url.protocol.slice(0, -1))) return undefined
  const hint = !url && address.includes('@') ? '. Characters such as / and # in a password must be percent-encoded' : ''
  return `Expected an address that begins with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}${hint}`
}

/** One that begins with a reference is judged once it is filled. */
export const addressSchema = (schemes: readonly string[]) =>
  credentialSchema.superRefine((template, context) => {
    const { parts } = parseText(template)
    if (typeof parts[0] === 'object') return
    const message = faultOfAddress(parts.map((part) => (typeof part === 'string' ? part : '1')).join(''), schemes)
    if (message) context.addIssue({ code: 'custom', message })
  })

export const WEB_SCHEMES = ['https', 'http']

export const webAddressSchema = addressSchema(WEB_SCHEMES).refine(
  (address) => !/^\w+:\/\/[^/?#]*@/.test(address),
  'Give credentials in their own setting or in a header, not in the address',
)
