import type { TypedCredential } from '@skein/engine'
import { mapValues } from '@skein/flow'
import {
  credentialsInValue,
  credentialsInWebAddress,
  namesCredential,
  shownValue,
  shownWebAddress,
} from '../connections/typed-credentials.ts'
import type { McpServerConfig, RemoteServer } from './config.ts'

/** The server as a client may see it. */
export function withoutCredentials({ url, headers }: RemoteServer): RemoteServer {
  return { url: shownWebAddress(url), headers: mapValues(headers, shownValue) }
}

/** What to hide when the server repeats it. */
export function credentialsOf(config: McpServerConfig): TypedCredential[] {
  if (!('url' in config)) {
    return Object.entries(config.env).flatMap(([name, value]) => {
      const credential = namesCredential(name) ? value : URL.parse(value)?.password
      return credential ? [{ value: credential, label: `[env ${name}]` }] : []
    })
  }
  const ofHeaders = Object.entries(config.headers).flatMap(([name, value]) => credentialsInValue('header', name, value))
  return [...ofHeaders, ...credentialsInWebAddress(config.url)]
}
