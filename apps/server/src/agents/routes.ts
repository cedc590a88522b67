import * as z from 'zod'
import { reachable } from '../access/rights/permissions.ts'
import { notFound } from '../platform/errors.ts'
import { emptySchema } from '../platform/http/answers.ts'
import { problemsOfConnection } from '../resources/connections/problems.ts'
import { checkedName } from '../resources/names.ts'
import {
  agentDocumentSchema,
  agentListSchema,
  agentWithDraftSchema,
  canaryResultSchema,
  connectionProblemsSchema,
  deployResultSchema,
  revisionListSchema,
} from './answers.ts'
import { route } from './context.ts'
import { percentSchema, startCanary } from './deploy/canary.ts'
import { deployOne } from './deploy/deploy.ts'
import { importSchema, remarksSchema, revisionSchema } from './deploy/schemas.ts'
import { deleteAgent, getAgent, listAgents, listRevisions, revisionDocument } from './service.ts'
import { agentExportSchema, dryRunSchema, importResultSchema } from './transfer/answers.ts'
import { dryRunImport } from './transfer/dry-run.ts'
import { exportAgents, exportForAnyProgram, exportQuerySchema, partsSchema } from './transfer/export.ts'
import { importAgents } from './transfer/import.ts'

/** A path whose revision is no number names nothing. */
export function revisionIn({ agent, revision }: { agent: string; revision: string }): number {
  if (!/^[1-9]\d{0,8}$/.test(revision)) throw notFound(`${agent} has no revision ${revision}`)
  return Number(revision)
}

export const agentRoutes = [
  route({
    method: 'GET',
    path: '/agents',
    permission: 'agents:read',
    agents: 'handler-checks',
    summary: 'List the agents',
    answers: { 200: agentListSchema },
    handle: async ({ scope }) => ({ agents: reachable(scope.actor, await listAgents(scope)) }),
  }),
  route({
    method: 'POST',
    path: '/agents:import',
    permission: 'drafts:write',
    agents: 'handler-checks',
    summary: 'Replace drafts and datasets, and optionally deploy them together with their triggers and gates',
    body: importSchema,
    answers: { 200: importResultSchema },
    handle: ({ scope, body }) => importAgents(scope, body),
  }),
  route({
    method: 'POST',
    path: '/agents:dry-run',
    permission: 'agents:read',
    agents: 'handler-checks',
    summary: 'Say what an import would change, and all that stands in its way',
    body: importSchema,
    answers: { 200: dryRunSchema },
    handle: ({ scope, body }) => dryRunImport(scope, body),
  }),
  route({
    method: 'GET',
    path: '/export',
    permission: 'agents:read',
    agents: 'handler-checks',
    summary: 'Get agents with their sub-agents, triggers, datasets, gates and connections, as an import takes them',
    query: exportQuerySchema,
    answers: { 200: agentExportSchema },
    handle: ({ scope, query }) => exportAgents(scope, query),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}',
    permission: 'agents:read',
    summary: 'Get an agent, with its draft',
    answers: { 200: agentWithDraftSchema },
    handle: ({ scope, params }) => getAgent(scope, params.agent),
  }),
  route({
    method: 'DELETE',
    path: '/agents/{agent}',
    permission: 'agents:deploy',
    summary: 'Delete an agent that no live agent calls',
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => deleteAgent(scope, params.agent),
  }),
  route({
    method: 'POST',
    path: '/agents/{agent}:deploy',
    permission: 'agents:deploy',
    summary: 'Deploy the draft',
    body: remarksSchema,
    answers: { 200: deployResultSchema },
    handle: async ({ scope, params, body }) => deployOne(scope, { slugs: [params.agent], ...body }),
  }),
  route({
    method: 'POST',
    path: '/agents/{agent}:canary',
    permission: 'agents:deploy',
    summary: 'Give the draft a share of the runs, or withdraw the canary',
    body: remarksSchema.extend({ percent: percentSchema }),
    answers: { 200: canaryResultSchema },
    handle: ({ scope, params, body: { percent, ...remarks } }) => startCanary(scope, params.agent, percent, remarks),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/export',
    permission: 'agents:read',
    summary: 'Get the draft or a revision with its sub-agents and their parts, as an import takes them',
    query: z.object({ revision: z.coerce.number().pipe(revisionSchema).optional(), parts: partsSchema }),
    answers: { 200: agentExportSchema },
    handle: ({ scope, params, query }) => exportForAnyProgram(scope, params.agent, query),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/revisions',
    permission: 'agents:read',
    summary: 'List the revisions, newest first',
    answers: { 200: revisionListSchema },
    handle: async ({ scope, params }) => ({ revisions: await listRevisions(scope, params.agent) }),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/{revision}',
    permission: 'agents:read',
    summary: "Get a revision's document",
    answers: { 200: agentDocumentSchema },
    handle: ({ scope, params }) => revisionDocument(scope, params.agent, revisionIn(params)),
  }),
  route({
    method: 'POST',
    path: '/agents/{agent}/{revision}:deploy',
    permission: 'agents:deploy',
    summary: 'Deploy a revision: roll back, or promote a canary',
    body: z.object({ override: remarksSchema.shape.override }),
    answers: { 200: deployResultSchema },
    async handle({ scope, params, body }) {
      const revisions = [{ slug: params.agent, revision: revisionIn(params) }]
      return deployOne(scope, { revisions, ...body })
    },
  }),
  route({
    method: 'GET',
    path: '/connections/{name}/problems',
    permission: 'agents:read',
    summary: 'List the problems that live agents have through a connection or an MCP server',
    answers: { 200: connectionProblemsSchema },
    handle: ({ scope, params }) => problemsOfConnection(scope, checkedName(params)),
  }),
]
