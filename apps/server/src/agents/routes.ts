import * as z from 'zod'
import { reachable } from '../auth/permissions.ts'
import { notFound } from '../base/errors.ts'
import { route } from '../http/route.ts'
import { percentSchema, startCanary } from './canary.ts'
import { deployOne } from './deploy.ts'
import { exportAgent } from './export.ts'
import { importAgents } from './import.ts'
import { importSchema, remarksSchema, revisionSchema } from './schemas.ts'
import { deleteAgent, getAgent, listAgents, listRevisions, revisionDocument } from './service.ts'

const releasedSchema = z.object({
  slug: z.string(),
  revision: z.int().nullable(),
  warnings: z.array(z.looseObject({ code: z.string(), message: z.string() })).optional(),
})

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
    handle: async ({ scope }) => ({ agents: reachable(scope.actor, await listAgents(scope)) }),
  }),
  route({
    method: 'POST',
    path: '/agents:import',
    permission: 'agents:write',
    agents: 'handler-checks',
    summary: 'Replace drafts, and optionally deploy them together',
    body: importSchema,
    response: z.object({
      agents: z.array(releasedSchema),
      warnings: z.array(z.unknown()),
      errors: z.array(z.unknown()).optional(),
    }),
    handle: ({ scope, body }) => importAgents(scope, body),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}',
    permission: 'agents:read',
    summary: 'Get an agent, with its draft',
    handle: ({ scope, params }) => getAgent(scope, params.agent),
  }),
  route({
    method: 'DELETE',
    path: '/agents/{agent}',
    permission: 'agents:deploy',
    summary: 'Delete an agent that no live agent calls',
    handle: ({ scope, params }) => deleteAgent(scope, params.agent),
  }),
  route({
    method: 'POST',
    path: '/agents/{agent}:deploy',
    permission: 'agents:deploy',
    summary: 'Deploy the draft',
    body: remarksSchema,
    response: releasedSchema,
    handle: async ({ scope, params, body }) => deployOne(scope, { slugs: [params.agent], ...body }),
  }),
  route({
    method: 'POST',
    path: '/agents/{agent}:canary',
    permission: 'agents:deploy',
    summary: 'Give the draft a share of the runs, or withdraw the canary',
    body: remarksSchema.extend({ percent: percentSchema }),
    response: releasedSchema,
    handle: ({ scope, params, body: { percent, ...remarks } }) => startCanary(scope, params.agent, percent, remarks),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/export',
    permission: 'agents:read',
    summary: 'Get the draft or a revision with its sub-agents, as an import takes them',
    query: z.object({ revision: z.coerce.number().pipe(revisionSchema).optional() }),
    handle: ({ scope, params, query }) => exportAgent(scope, params.agent, query),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/revisions',
    permission: 'agents:read',
    summary: 'List the revisions, newest first',
    handle: async ({ scope, params }) => ({ revisions: await listRevisions(scope, params.agent) }),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/{revision}',
    permission: 'agents:read',
    summary: "Get a revision's document",
    handle: ({ scope, params }) => revisionDocument(scope, params.agent, revisionIn(params)),
  }),
  route({
    method: 'POST',
    path: '/agents/{agent}/{revision}:deploy',
    permission: 'agents:deploy',
    summary: 'Deploy a revision: roll back, or promote a canary',
    body: z.object({ override: remarksSchema.shape.override }),
    response: releasedSchema,
    async handle({ scope, params, body }) {
      const revisions = [{ slug: params.agent, revision: revisionIn(params) }]
      return deployOne(scope, { revisions, ...body })
    },
  }),
]
