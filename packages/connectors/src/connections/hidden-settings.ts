import { unescape as percentDecode } from 'node:querystring'
import type { TypedCredential } from '@skein/engine'
import { formatPath, hasCredentialWord, valueAt } from '@skein/flow'
import type { About } from './definition.ts'
import { type AnySettings, type ConnectionSettings, definitionOfConnection } from './kinds.ts'
import { isAddress, mapTexts, type SettingText, textsIn } from './setting-texts.ts'
import {
  credentialsInValue,
  credentialsInWebAddress,
  HIDDEN,
  holdsHidden,
  namesCredential,
  shownValue,
  shownWebAddress,
  typedIn,
} from './typed-credentials.ts'

/** Up to the last `@`, since a password is often typed without percent-encoding. */
const PASSWORD = /(?<=^\w+:\/\/[^:/]*:).+(?=@)/
const QUERY_VALUE = /(?<=[?&]([^=&]+)=)[^&]+/g

const isTyped = (text: string) => text !== '' && (typedIn(text).length > 0 || !text.includes('<<'))

function mapPasswords(address: string, replace: (password: string) => string): string {
  return address
    .replace(PASSWORD, (password) => (isTyped(password) ? replace(password) : password))
    .replace(QUERY_VALUE, (value, name) => (hasCredentialWord(name) && isTyped(value) ? replace(value) : value))
}

function shownText({ text, role, name }: SettingText): string {
  switch (role.is) {
    case 'text':
      return text
    case 'server':
      return mapPasswords(text, () => HIDDEN)
    case 'web':
      return shownWebAddress(text)
    case 'credential':
      return isTyped(text) ? HIDDEN : text
    case 'header':
    case 'query':
      return shownValue(text, name)
  }
}

/** The settings as a client may see them. */
export const shownSettings = <S extends ConnectionSettings>(settings: S): S => mapTexts(settings, shownText)

function passwordsIn(address: string): string[] {
  const passwords: string[] = []
  mapPasswords(address, (password) => {
    passwords.push(...typedIn(password))
    return password
  })
  return passwords.flatMap((password) => [password, percentDecode(password)])
}

function credentialsInText({ text, role, name, path }: SettingText): TypedCredential[] {
  switch (role.is) {
    case 'text':
      return []
    case 'server':
      return passwordsIn(text).map((value) => ({ value, label: '[password]', onlyInFailures: true }))
    case 'web':
      return credentialsInWebAddress(text)
    case 'credential':
      return typedIn(text).map((value) => ({ value, label: `[${formatPath(path)}]` }))
    case 'header':
    case 'query':
      return credentialsInValue(role.is, name, text)
  }
}

/** What was typed into the settings, and must be hidden where the service repeats it. */
export const credentialsInSettings = (settings: AnySettings) =>
  definitionOfConnection(settings.kind).credentials?.(settings) ?? textsIn(settings).flatMap(credentialsInText)

/** Only what is one for certain. A long word in an address may as well be the id of a commit. */
export function holdsTypedCredential({ text, role, name }: SettingText): boolean {
  if (role.is === 'text') return false
  const isCredential = role.is === 'credential' || (!isAddress(role) && namesCredential(name))
  return (isCredential ? typedIn(text) : passwordsIn(text)).length > 0
}

/** Where a connection's calls go, as a text to compare. `origins` count only where no setting takes their place. */
export function destinationOf(settings: ConnectionSettings, { origins = [] }: About): string {
  const sourceKeys = definitionOfConnection(settings.kind).source?.keys ?? []
  const written = textsIn(settings).filter(({ role, name }) => isAddress(role) && !sourceKeys.includes(name))
  return JSON.stringify([settings.kind, written.length > 0 ? written.map(({ text }) => text) : origins])
}

/** The settings with the saved value wherever its shown form came back, and the fields that were kept or cannot be. */
export function withSavedValues<S extends ConnectionSettings>(
  edit: S,
  readSaved: () => ConnectionSettings | undefined,
) {
  const saved = textsIn(edit).some(({ text }) => holdsHidden(text)) ? readSaved() : undefined
  const same = saved?.kind === edit.kind ? saved : undefined
  const shown = same && shownSettings(same)
  const kept: string[] = []
  const unknown: string[] = []
  const settings = mapTexts(edit, ({ text, role, path }) => {
    if (!holdsHidden(text)) return text
    const isAsShown = valueAt(shown, path) === text
    if (!isAsShown) unknown.push(formatPath(path))
    // An address that comes back whole takes its credential where it went before.
    else if (!isAddress(role)) kept.push(formatPath(path))
    return isAsShown ? String(valueAt(same, path)) : text
  })
  return { settings, kept, unknown }
}
