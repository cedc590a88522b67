export { bytesOf, refIfLarge } from './pack.ts'
export * from './reader.ts'
export * from './ref.ts'
