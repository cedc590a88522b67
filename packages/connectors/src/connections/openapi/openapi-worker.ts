import { serve } from '../../threads/serve.ts'
import { importDescription } from './import/import.ts'
import type { ImportJob, ImportResult } from './import/job.ts'

serve<ImportJob, ImportResult>(async (job, { retire }) => {
  const result = await importDescription(job)
  // Imports are rare, and one may leave hundreds of megabytes behind.
  if (!('needs' in result) && result.index.length > 200) retire()
  return result
})
