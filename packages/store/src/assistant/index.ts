export * from './proposals.ts'
export * from './settings.ts'
export * from './spending.ts'
