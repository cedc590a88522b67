import type { McpCall, McpPort } from '@skein/engine'
import type { OrgHandle } from '../../platform/org-handles.ts'
import { currentVariables, referencesIn, textsOfHeaders } from '../connections/references.ts'

/** A server's headers may be changed while a run waits, and then name a variable that it did not start with. */
export function withLaterVariables(org: OrgHandle, port: McpPort): McpPort {
  const extend = (call: McpCall): McpCall => ({
    ...call,
    fillHeaders: async (headers) =>
      call.fillHeaders(headers, await currentVariables(org, referencesIn(textsOfHeaders(headers)))),
  })
  return {
    listTools: (server, call) => port.listTools(server, extend(call)),
    callTool: (server, tool, args, call) => port.callTool(server, tool, args, extend(call)),
  }
}
