export * from './agents.ts'
export * from './deploy-requests.ts'
export * from './documents.ts'
export * from './revisions.ts'
