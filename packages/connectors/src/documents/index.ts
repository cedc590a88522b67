export type { Article, DocumentText, FeedItem } from './job.ts'
export { DocumentReader, type NamedBytes } from './reader.ts'
export { skippedPages } from './skipped-pages.ts'
