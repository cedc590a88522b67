import { packSheets } from '../tables/packed-sheets.ts'
import { serve } from '../threads/serve.ts'
import type { ReaderJob, ReaderResult } from './job.ts'

// Each parser is large, and is loaded by the first job that needs it.
serve<ReaderJob, ReaderResult>(async (job) => {
  switch (job.type) {
    case 'document':
      return (await import('./document.ts')).readDocument(job)
    case 'workbook':
      return packSheets(await (await import('./office/office.ts')).readOfficeSheets(job))
    case 'article':
      return (await import('./article.ts')).readArticle(job.html)
    case 'feed':
      return (await import('./feed.ts')).readFeed(job.text, job.base)
  }
})
