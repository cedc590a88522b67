export { callsLeftBy, type EarlierCall, type EarlierCalls, wasSent } from './earlier-calls.ts'
export { previewReplay, type ReplayPreview } from './preview.ts'
export { type ResolveEntry, resolveCalls } from './resolve.ts'
