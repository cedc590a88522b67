export * from './places.ts'
export * from './schema-issues.ts'
