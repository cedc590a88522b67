import { CallError } from '@skein/engine'
import { describeValue, type Json } from '@skein/flow'
import addressparser from 'nodemailer/lib/addressparser'

export type Mailbox = { name: string; address: string }

export const MOST_RECIPIENTS = 500
const MOST_CHARACTERS = 50_000
const ADDRESS = /^[^\s@<>()[\],;:"\\]{1,64}@[^\s@<>(),;:"\\]{1,255}$/
const CONTROL = /[\p{Cc}\u2028\u2029]/u

const invalid = (message: string) => new CallError('invalid-input', message)

/** A text may hold several addresses. A member of a list holds one, so a value that stands there can add no other. */
export function mailboxesIn(given: Json | undefined, field: string): Mailbox[] {
  refuseIfLong(Array.isArray(given) ? given : [given], field)
  if (!Array.isArray(given)) return parse(given ?? '', field)
  return given.flatMap((member, i) => {
    const mailboxes = parse(member ?? '', `${field}[${i}]`)
    if (mailboxes.length > 1) throw invalid(`${field}[${i}] must be one address, not ${describeValue(member)}`)
    return mailboxes
  })
}

/** Before any is parsed, which is slow. */
function refuseIfLong(members: (Json | undefined)[], field: string): void {
  const pastLimit = (has: string, most: number) =>
    new CallError('limit-exceeded', `${field} has ${has}, and may have ${most.toLocaleString('en-US')}`)
  if (members.length > MOST_RECIPIENTS) throw pastLimit(`${members.length} members`, MOST_RECIPIENTS)
  const length = members.reduce<number>((sum, member) => sum + (typeof member === 'string' ? member.length : 0), 0)
  if (length > MOST_CHARACTERS) throw pastLimit(`${length} characters`, MOST_CHARACTERS)
}

/** nodemailer's parser makes the best of anything, and would drop or invent a recipient without a word. */
function parse(given: Json, field: string): Mailbox[] {
  const misfit = (hint = '') => invalid(`${field} must be a mail address, not ${describeValue(given)}${hint}`)
  if (typeof given !== 'string') throw misfit()
  const text = given.trim()
  if (CONTROL.test(text)) throw invalid(`${field} holds a line break or another control character`)
  const mailboxes = addressparser(text).map(({ name, address = '' }) => ({ name, address }))
  const words = text.replace(/"[^"]*"/g, '').split(/[\s<>(),;]+/)
  if (new Set(words.filter((word) => word.includes('@'))).size > mailboxes.length)
    throw misfit('. Put commas between addresses')
  if (!mailboxes.every(({ address }) => ADDRESS.test(address))) throw misfit()
  return mailboxes
}
