export * from './due.ts'
export { deleteSpentEvents, findEventByIdempotencyKey, type NewEvent, type SentEvent, storeEvent } from './events.ts'
export * from './waits.ts'
