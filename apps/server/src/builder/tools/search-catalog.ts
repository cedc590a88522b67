import * as z from 'zod'
import { findAgents } from '../catalog/agents.ts'
import { findConnections, findMcpServers, findOperations, findTables } from '../catalog/connections.ts'
import { type Found, isNamed } from '../catalog/entry.ts'
import { findKnowledge, findModels, findSecrets, findVariables } from '../catalog/resources.ts'
import type { Workspace } from '../workspace.ts'
import { defineTool } from './definition.ts'

const MOST_OF_EACH_KIND = 8
const MOST_OF_ONE_KIND = 25
const MOST_IN_DETAIL = 3

const FINDERS = {
  agent: findAgents,
  model: findModels,
  connection: findConnections,
  mcpServer: findMcpServers,
  operation: findOperations,
  table: findTables,
  knowledge: findKnowledge,
  variable: findVariables,
  secret: findSecrets,
} satisfies Record<string, (workspace: Workspace, query: string, isOnlyKind: boolean) => Promise<Found>>

type Kind = keyof typeof FINDERS
const KINDS = Object.keys(FINDERS) as Kind[]

/** These lie within a connection, and come with it when it is asked for by name. */
const PARTS: readonly Kind[] = ['operation', 'table']

function kindsFor(query: string, kind: Kind | undefined): readonly Kind[] {
  if (!kind) return query ? KINDS : KINDS.filter((one) => !PARTS.includes(one))
  return query && (kind === 'connection' || kind === 'mcpServer') ? [kind, ...PARTS] : [kind]
}

async function shown({ entries, more = 0, asked }: Found, query: string, most: number) {
  const lines: [string, unknown][] = []
  for (const [i, entry] of entries.slice(0, most).entries()) {
    const isInDetail = i < MOST_IN_DETAIL && isNamed(entry, asked ?? query)
    lines.push([entry.name, await (isInDetail && entry.details ? entry.details() : entry.brief())])
  }
  const leftOut = entries.length - lines.length + more
  return Object.fromEntries(
    leftOut > 0 ? [...lines, ['…', `${leftOut} more. Narrow the query, or give a kind`]] : lines,
  )
}

export const searchCatalog = defineTool({
  name: 'search_catalog',
  title: 'Search the catalog',
  description:
    'Finds what an agent can use: agents, models, connections with their operations or tables, MCP servers, knowledge, variables, and the names of secrets. ' +
    'Without a query it is an overview. An exact name gives details, and a connection’s name gives its operations or tables. In a type, ? means optional or null.',
  permission: 'agents:read',
  readOnly: true,
  input: z.object({
    query: z
      .string()
      .trim()
      .max(200)
      .optional()
      .describe('A few words, or an exact name. It may begin with a connection’s name'),
    kind: z.enum(KINDS).optional(),
  }),
  async run(workspace, { query: written = '', kind }) {
    const query = written.replace(/^(var|secret)\.|^\*$/, '')
    // Such a key is refused every other list of the organization, too.
    const isLimited = workspace.scope.actor.agents !== undefined
    const wanted = kindsFor(query, kind)
    const kinds = wanted.filter((one) => !isLimited || one === 'agent')
    const found = await Promise.all(kinds.map((one) => FINDERS[one](workspace, query, one === kind)))

    const result: Record<string, unknown> = {}
    for (const [i, one] of kinds.entries()) {
      const ofKind = found[i] as Found
      const isAllOfOne = ofKind.asked === '' && query !== ''
      const most = one === kind || isAllOfOne ? MOST_OF_ONE_KIND : MOST_OF_EACH_KIND
      if (ofKind.entries.length > 0) result[one] = await shown(ofKind, query, most)
      else if (!query) result[one] = 'none'
    }
    const notes = found.flatMap((ofKind) => ofKind.notes ?? [])
    if (kinds.length < wanted.length) notes.push('This key is for some agents, so it sees nothing but those.')
    else if (Object.keys(result).length === 0)
      notes.push('Nothing was found. Try fewer words, or no query for an overview.')
    else if (!query && !kind && [result.connection, result.mcpServer].some((lines) => lines !== 'none'))
      notes.push('Give a connection’s name as the query for the types of its operations, or for its tables.')
    if ('operation' in result)
      notes.push('Each operation is listed as CONNECTION OPERATION. Give that as the query for its details.')
    return { ...result, ...(notes.length > 0 && { notes }) }
  },
})
