export * from './pool.ts'
export * from './serve.ts'
export * from './spawn.ts'
