export * from './conditions.ts'
export * from './places.ts'
export * from './schema-issues.ts'
export * from './settings.ts'
