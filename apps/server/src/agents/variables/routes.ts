import { emptySchema } from '../../platform/http/answers.ts'
import { withoutVersion } from '../../platform/stale.ts'
import { route } from '../context.ts'
import { savedVariableSchema, variableListSchema } from './answers.ts'
import { deleteVariable, listVariables, putVariable, variableSchema } from './service.ts'

export const variableRoutes = [
  route({
    method: 'GET',
    path: '/variables',
    permission: 'agents:read',
    summary: 'List the variables, with their values and the agents that use them',
    answers: { 200: variableListSchema },
    handle: async ({ scope }) => ({ variables: (await listVariables(scope)).map(withoutVersion) }),
  }),
  route({
    method: 'PUT',
    path: '/variables/{name}',
    permission: 'secrets:manage',
    summary: 'Add or change a variable, unless that would break a live agent',
    body: variableSchema,
    answers: { 200: savedVariableSchema },
    handle: ({ scope, params, body }) => putVariable(scope, params.name, body.value),
  }),
  route({
    method: 'DELETE',
    path: '/variables/{name}',
    permission: 'secrets:manage',
    summary: 'Delete a variable that no live agent needs',
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => deleteVariable(scope, params.name),
  }),
]
