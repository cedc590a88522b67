export * from './presence.ts'
export * from './run-jobs.ts'
