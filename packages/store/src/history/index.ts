export * from './port.ts'
export * from './sessions.ts'
export * from './turns.ts'
