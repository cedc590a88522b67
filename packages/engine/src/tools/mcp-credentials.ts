import type { Json, JsonObject } from '@skein/flow'
import { Redactor } from '../calls/redact.ts'
import type { McpTool, TypedCredential } from '../ports.ts'

export function credentialRedactor(credentials: TypedCredential[], onHide?: (label: string) => void): Redactor {
  return new Redactor(
    credentials.map(({ value, label }) => [value, label, 'as-word']),
    onHide,
  )
}

/** The name stays as it is, because the server is called by it. */
export function redactMcpTool<T extends McpTool>(tool: T, redactors: Redactor[]): T {
  const redact = (value: Json) => redactors.reduce((hidden, redactor) => redactor.value(hidden), value)
  return { ...tool, description: redact(tool.description) as string, parameters: redact(tool.parameters) as JsonObject }
}
