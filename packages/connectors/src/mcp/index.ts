export * from './config.ts'
export { withoutCredentials } from './credentials.ts'
export { McpConnections, type McpPortOptions } from './port.ts'
