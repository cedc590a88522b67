// The part of the engine that the studio shares: events and their fold.
export * from './events.ts'
export * from './fold.ts'
export * from './span.ts'
export * from './warnings.ts'
