import { emptySchema } from '../../platform/http/answers.ts'
import { route } from '../context.ts'
import { budgetStatusSchema } from './answers.ts'
import { budgetSettingsSchema, setBudget } from './service.ts'

export const budgetRoutes = [
  route({
    method: 'GET',
    path: '/budget',
    permission: 'runs:read',
    summary: 'Tell the monthly budget, and how much of it is spent',
    answers: { 200: budgetStatusSchema },
    handle: async ({ scope }) => ({ budget: await scope.app.budgets.view(scope) }),
  }),
  route({
    method: 'PUT',
    path: '/budget',
    permission: 'connections:manage',
    summary: 'Set what model calls may cost in a calendar month',
    body: budgetSettingsSchema,
    answers: { 200: budgetStatusSchema },
    handle: async ({ scope, body }) => ({ budget: await setBudget(scope, body) }),
  }),
  route({
    method: 'DELETE',
    path: '/budget',
    permission: 'connections:manage',
    summary: 'Remove the monthly budget',
    answers: { 200: emptySchema },
    handle: async ({ scope }) => void (await setBudget(scope, null)),
  }),
]
