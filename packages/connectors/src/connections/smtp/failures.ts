import { CallError } from '@skein/engine'
import type SMTPConnection from 'nodemailer/lib/smtp-connection'
import { causeOf } from '../../http/exchange.ts'
import type { MailServer } from './server.ts'

type Failure = SMTPConnection.SMTPError & { originalCode?: string }
type Redact = (text: string) => string

const SHOWN = { characters: 500, recipients: 10 }
const SIGN_IN_FIRST = 530

/** `redact` comes before the cut, which could leave half of a secret. */
const shown = (said: string | undefined, redact: Redact) =>
  redact(said ?? '')
    .slice(0, SHOWN.characters)
    .replace(/\s+/g, ' ')
    .trim()

export function listRefusals(refusals: Failure[], redact: Redact): string {
  const first = refusals.slice(0, SHOWN.recipients).map((one) => `${one.recipient} (${shown(one.response, redact)})`)
  const rest = refusals.length - first.length
  return `${first.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`
}

/** Before any mail is offered. */
export function failureToConnect(error: Failure, { host, port, secure }: MailServer, redact: Redact): CallError {
  const said = shown(error.response ?? cause(error), redact)
  const fail = (message: string) => new CallError('connection-error', message)
  if (error.code === 'EAUTH') return fail(`${host} refused the user or the password: ${said}`)
  if (error.command === 'STARTTLS' && error.response)
    return fail(`${host} offers no TLS (${said}). Use smtps://, or add ?ignoreTLS=true to send without encryption`)
  if (/certificate/i.test(said))
    return fail(`The certificate of ${host} is not trusted: ${said}. Name a private authority in NODE_EXTRA_CA_CERTS`)
  if (secure && /wrong version number|packet length too long/.test(error.message))
    return fail(`${host} does not begin with TLS on port ${port}. Use smtp://, which turns to TLS after the greeting`)
  const hint = !secure && /^Greeting/.test(said) ? '. If that port begins with TLS, use smtps://' : ''
  return fail(`Could not reach ${host} on port ${port}: ${said}${hint}`)
}

/** `hasLeft`: the whole mail was handed to the socket. */
export function failureToSend(error: Failure, { host }: MailServer, hasLeft: boolean, redact: Redact): CallError {
  const { responseCode = 0, rejectedErrors } = error
  const said = shown(error.response ?? cause(error), redact)
  if (responseCode < 400) {
    return hasLeft
      ? new CallError('mail-error', `${host} did not say whether it took the mail: ${said}`, { unanswered: true })
      : new CallError('connection-error', `The connection to ${host} broke before the mail was sent: ${said}`)
  }
  if (responseCode === SIGN_IN_FIRST)
    return new CallError('connection-error', `${host} takes mail only after a sign-in or over TLS: ${said}`)
  const subject = error.command === 'MAIL FROM' ? 'the sender' : 'the mail'
  const refused = rejectedErrors ? listRefusals(rejectedErrors, redact) : `${subject}: ${said}`
  const turnedDown = responseCode >= 500 && error.command !== 'MAIL FROM'
  return new CallError('mail-error', `Nothing was sent, because ${host} refused ${refused}`, { turnedDown })
}

const cause = ({ originalCode, code, message }: Failure) =>
  causeOf(Object.assign(new Error(message), { code: originalCode ?? code }))
