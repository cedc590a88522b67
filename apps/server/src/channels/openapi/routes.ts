import { agentJsonSchema } from '@skein/flow'
import { route } from '../context.ts'
import { jsonSchemaSchema, openApiDocumentSchema, signatureListSchema } from './answers.ts'
import { openApiDocument } from './document.ts'
import { deployedSignatures } from './signatures.ts'

export const openApiRoutes = [
  route({
    method: 'GET',
    path: '/openapi.json',
    permission: 'agents:read',
    agents: 'handler-checks',
    summary: 'Get this description of the API',
    answers: { 200: openApiDocumentSchema },
    handle: ({ scope }) => openApiDocument(scope),
  }),
  route({
    method: 'GET',
    path: '/agent.schema.json',
    permission: 'agents:read',
    agents: 'none-involved',
    summary: 'Get the JSON Schema of agent files',
    answers: { 200: jsonSchemaSchema },
    handle: agentJsonSchema,
  }),
  route({
    method: 'GET',
    path: '/signatures',
    permission: 'agents:read',
    agents: 'handler-checks',
    summary: 'List the inputs and outputs of the deployed agents',
    answers: { 200: signatureListSchema },
    handle: async ({ scope }) => ({ agents: await deployedSignatures(scope) }),
  }),
]
