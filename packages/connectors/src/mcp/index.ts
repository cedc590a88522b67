export * from './config.ts'
export { withoutCredentials } from './credentials.ts'
export { McpConnections } from './sessions.ts'
