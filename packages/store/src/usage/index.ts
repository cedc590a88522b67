export * from './backlog.ts'
export { deleteOldUsageEntries } from './old-entries.ts'
export * from './read.ts'
export { countCallOutsideRuns } from './write.ts'
