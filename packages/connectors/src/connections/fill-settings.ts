import { CallError } from '@skein/engine'
import {
  type Bindings,
  FILTERED_SECRET,
  filteredSecret,
  formatPath,
  missingSecret,
  parseText,
  pathsReadBy,
  type Reference,
  referenceValue,
  toText,
  withArguments,
} from '@skein/flow'
import type { AnySettings } from './kinds.ts'
import { faultOfAddress } from './setting-schemas.ts'
import { isAddress, mapTexts, type SettingText } from './setting-texts.ts'

export const referencesInText = (text: string): Reference[] =>
  parseText(text).parts.filter((part) => typeof part !== 'string')

/** A run's caller gives its context, so that may not choose where credentials go. */
export function faultsInText({ text, role }: SettingText): string[] {
  const takesContext = !isAddress(role)
  const references = referencesInText(text)
  const allowed = ['secret', 'var', ...(takesContext ? ['context'] : [])]
  const isMisplaced = references.flatMap(pathsReadBy).some(({ root }) => !allowed.includes(root))
  const only = takesContext ? 'secrets, variables and context' : 'secrets and variables'
  return [
    ...parseText(text).faults.map(({ message }) => message),
    ...(isMisplaced ? [`Only ${only} can stand here`] : []),
    ...(references.some(filteredSecret) ? [FILTERED_SECRET] : []),
  ]
}

export const lacksSecret = (text: string, secrets: ReadonlyMap<string, string>) =>
  referencesInText(text).some((one) => missingSecret(one, [...secrets.keys()]))

/** Whether it has no value outside a run. */
export const needsContext = (text: string) =>
  referencesInText(text)
    .flatMap(withArguments)
    .some(({ paths, fallback }) => !fallback && paths.every(({ root }) => root === 'context'))

export const fillSettings = <S extends AnySettings>(settings: S, bindings: Bindings): S =>
  mapTexts(settings, (one) => fillText(one, bindings))

/** A header or a value of the query that is one reference to `null` is left out. */
export function fillText({ text, role, path }: SettingText, bindings: Bindings): string | undefined {
  const { parts, lone } = parseText(text)
  const values = parts.map((part) => (typeof part === 'string' ? part : referenceValue(part, bindings)))
  if (lone && values[0] === null && (role.is === 'header' || role.is === 'query')) return undefined
  if (!isAddress(role)) return values.map(toText).join('').trim()

  const written = parts.map((part) => (typeof part === 'string' ? part : ''))
  const address = values
    .map((value, i) => (written[i] || isWholeOrHost(written, i) ? toText(value).trim() : encode(toText(value))))
    .join('')
  const fault = faultOfAddress(address, role.schemes)
  if (fault) throw new CallError('connection-error', `The connection's ${formatPath(path)} is not valid. ${fault}`)
  return address
}

const encode = (text: string) => encodeURIComponent(text.trim().toWellFormed())

/** A reference there is taken as it is. Any other, such as a password, is percent-encoded. */
function isWholeOrHost(written: string[], at: number): boolean {
  const [before, after] = [written.slice(0, at).join(''), written.slice(at).join('')]
  return at === 0 || (/^\w+:\/\/[^/?#]*$/.test(before) && !/^[^/?#]*@/.test(after))
}
