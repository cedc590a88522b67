export { BUDGET_EVENTS, type BudgetEvent, WEBHOOK_EVENTS, type WebhookEvent } from './announce.ts'
export * from './deliveries.ts'
export * from './endpoints.ts'
