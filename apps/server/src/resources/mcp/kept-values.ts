import { HIDDEN, holdsHidden } from '@skein/connectors/connections'
import { type RemoteServer, withoutCredentials } from '@skein/connectors/mcp'
import { invalidInput } from '../../platform/errors.ts'

/**
 * The server as it is after an edit, with the saved value wherever `[hidden]` came back. Never for another address:
 * whoever edits could otherwise have a credential sent to a server of their own.
 */
export function withKeptValues(edit: RemoteServer, readSaved: () => RemoteServer | undefined): RemoteServer {
  if (![edit.url, ...Object.values(edit.headers)].some(holdsHidden)) return edit
  const saved = readSaved()
  const url = saved && isSameAddress(edit.url, withoutCredentials(saved).url) ? saved.url : edit.url
  const isMoved = saved !== undefined && !isSameAddress(url, saved.url)
  const faults: { field: string; message: string }[] = []
  if (holdsHidden(url)) {
    faults.push({
      field: 'url',
      message: `A saved value is not sent to another address. Type it in place of ${HIDDEN}`,
    })
  }

  const savedHeaders = new Map(Object.entries(saved?.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]))
  const headers = Object.entries(edit.headers).map(([name, value]) => {
    if (!holdsHidden(value)) return [name, value]
    const kept = value.trim() === HIDDEN ? savedHeaders.get(name.toLowerCase()) : undefined
    const field = `headers.${name}`
    if (kept === undefined)
      faults.push({ field, message: `${HIDDEN} stands for no saved value here. Type the whole value` })
    else if (isMoved) faults.push({ field, message: 'The saved value is not sent to another address. Type it again' })
    return [name, kept]
  })
  if (faults.length > 0) throw invalidInput(faults)
  return { url, headers: Object.fromEntries(headers) }
}

const isSameAddress = (a: string, b: string) => a === b || URL.parse(a)?.href === URL.parse(b)?.href
