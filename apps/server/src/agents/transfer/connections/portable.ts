import {
  type ConnectionSettings,
  definitionOfConnection,
  isAddress,
  referencesInText,
  type SettingText,
  shownSettings,
  textsIn,
} from '@skein/connectors/connections'
import { isEqual } from '@skein/flow'

const REFERENCE = /<<\s*(?:var|secret)\.[\w.]+\s*>>/.source
/** The whole of it, or the whole of its host, is one reference. */
const OWN_ADDRESS = new RegExp(`^(\\w+://([^/?#]*@)?)?${REFERENCE}(:(\\d+|${REFERENCE}))?([/?][^@]*)?$`)

const isOwn = ({ role, text }: SettingText) => !isAddress(role) || OWN_ADDRESS.test(text)

/**
 * Whether each address is taken from a variable or a secret. Only such settings make a connection elsewhere: one that
 * is written out would get that installation's secrets sent to this one's service.
 */
export function takesOwnAddresses(settings: ConnectionSettings): boolean {
  const { source } = definitionOfConnection(settings.kind)
  const texts = textsIn(settings)
  const hasAddress = texts.some(({ role, name }) => isAddress(role) && !source?.keys.includes(name))
  // Without one, a description would say where calls go.
  return texts.every(isOwn) && (hasAddress || !source)
}

/** Whether they hold neither an address nor anything that may be a credential. */
export function canTravel(settings: ConnectionSettings): boolean {
  const hasTypedLogin = textsIn(settings).some(
    ({ path, text }) => path.at(-1) === 'username' && referencesInText(text).length === 0,
  )
  return takesOwnAddresses(settings) && !hasTypedLogin && isEqual(shownSettings(settings), settings)
}
