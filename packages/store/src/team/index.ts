export * from './audit.ts'
export * from './mail.ts'
export * from './members.ts'
