import type { KnownConnections } from '../connections/operation.ts'
import type { AgentDocument } from '../document/agent.ts'
import type { JsonObject } from '../json.ts'

/** What the compiler knows of an organization. Plain JSON, so that the server can hand it to the browser. */
export type Catalog = {
  agents: CatalogAgent[]
  models: string[]
  knowledge: string[]
  mcpServers: string[]
  connections?: KnownConnections
  /** Names only. Where they are not known, references to secrets go unchecked. */
  secrets?: string[]
  /** The file that lists `secrets`, where no server was asked. A server may then have one that the file does not name. */
  secretsFile?: string
  /** Their values give them their types. Where they are not known, references to variables go unchecked. */
  variables?: JsonObject
  /** For each connection and MCP server, the variables that its settings name. */
  variablesByConnection?: Record<string, string[]>
  /** For each connection and MCP server, the secrets that its settings need and the organization lacks. */
  secretsLackedByConnection?: Record<string, string[]>
}

export type CatalogAgent = {
  slug: string
  deployed: number | null
  canary?: number | null
  /** At least the deployed and canary revisions, and every one that a document under check reaches by pins. */
  revisions: { revision: number; document: AgentDocument }[]
  /** A draft, errors and all, that is used in place of the deployed revision. */
  draftOverride?: unknown
}

/** A call of another agent: by a `subagent` step, an agent tool or a delegation template. */
export type AgentCall = { agent: string; revision?: number; via: 'step' | 'tool'; path: (string | number)[] }
