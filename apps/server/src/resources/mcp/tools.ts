import { needsContext } from '@skein/connectors/connections'
import { CallError, credentialRedactor, type McpTool, redactMcpTool } from '@skein/engine'
import { fill, type JsonObject, namesUnder, parseTemplate, toText, ValueError } from '@skein/flow'
import { ApiError, notFound } from '../../platform/errors.ts'
import { redactorOf } from '../connections/outside-run.ts'
import { currentVariables, referencesIn, textsOfHeaders } from '../connections/references.ts'
import type { Org } from '../context.ts'

const TIMEOUT_MS = 20_000

/** Asks the server now. There is no run, so a header that needs a run's context is left out. */
export async function listMcpTools(org: Org, name: string): Promise<McpTool[]> {
  if (!(await org.app.mcpServers.configs.get(org)).has(name)) throw notFound(`There is no MCP server named ${name}`)
  // Only the headers say which tokens must be current, so this is replaced once they are filled.
  let redactor = redactorOf(await org.app.secrets.valuesOf(org))
  let ofTyped = credentialRedactor([])
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  try {
    const tools = await org.app.mcpServers.portOf(org).listTools(name, {
      signal,
      hide(credentials) {
        ofTyped = credentialRedactor(credentials)
      },
      async fillHeaders(headers) {
        const references = referencesIn(textsOfHeaders(headers))
        const sent = namesUnder('secret', references)
        const secrets = await org.app.secrets.valuesOf(org, sent)
        redactor = redactorOf(secrets, sent)
        return filledHeaders(headers, secrets, await currentVariables(org, references))
      },
    })
    return tools.map((tool) => redactMcpTool(tool, (value) => ofTyped.value(redactor.value(value))))
  } catch (error) {
    if (signal.aborted) throw new ApiError(424, 'mcp-error', `The MCP server "${name}" did not answer in time`)
    if (error instanceof CallError || error instanceof ValueError)
      throw new ApiError(424, 'mcp-error', ofTyped.text(redactor.text(error.message)))
    throw error
  }
}

function filledHeaders(headers: Record<string, string>, secrets: ReadonlyMap<string, string>, variables: JsonObject) {
  const bindings = { input: {}, steps: new Map(), secrets, context: {}, var: variables }
  const filled = Object.entries(headers)
    .filter(([, template]) => !needsContext(template))
    .map(([header, template]) => [header, toText(fill(parseTemplate(template), bindings))])
  return Object.fromEntries(filled)
}
