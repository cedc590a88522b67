// What each call that changes something outside is called. The call notes this, and a replay's forecast lists it.
import { type HttpSettings, type StepOf, toText } from '@skein/flow'

/** Nothing for a request that only reads. */
export const effectOfRequest = ({ method = 'GET', url }: HttpSettings) =>
  method === 'GET' || method === 'HEAD' ? undefined : `${method} ${url}`

/** Whether the request must never be sent twice. */
export const isSentOnce = ({ method, idempotent }: HttpSettings) =>
  (method === 'POST' || method === 'PATCH') && !idempotent

export const effectOfState = ({ op, key }: StepOf<'state'>) =>
  op === 'get' ? undefined : `${op} of the state ${toText(key)}`

export const onMcpServer = (server: string) => `on the MCP server ${server}`

export const MEMORY_EFFECTS = { save: 'save a note to memory', forget: 'forget a note' }
