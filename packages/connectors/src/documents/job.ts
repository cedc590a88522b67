import type { Limits } from '@skein/flow'
import type { PackedSheets } from '../tables/packed-sheets.ts'

export type DocumentText = {
  /** A PDF's pages or a deck's slides in order, empty ones too. Any other document is one part. */
  parts: string[]
  paged: boolean
  /** Its pages are slides. */
  slides?: true
}
export type Article = { title: string; text: string }
export type FeedItem = {
  id: string
  title: string | null
  link: string | null
  date: string | null
  summary: string | null
}

export type ReaderJobs = {
  document: { job: { name: string; mediaType: string; bytes: Uint8Array; limits: Limits }; result: DocumentText }
  workbook: { job: { name: string; bytes: Uint8Array; limits: Limits }; result: PackedSheets }
  article: { job: { html: string }; result: Article }
  feed: { job: { text: string; base: string }; result: FeedItem[] }
}

export type ReaderJob = { [Type in keyof ReaderJobs]: { type: Type } & ReaderJobs[Type]['job'] }[keyof ReaderJobs]
export type ReaderResult = ReaderJobs[keyof ReaderJobs]['result']
