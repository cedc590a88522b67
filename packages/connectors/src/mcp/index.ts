export * from './config.ts'
export { HIDDEN, withoutCredentials } from './credentials.ts'
export { McpConnections, type McpPortOptions } from './port.ts'
