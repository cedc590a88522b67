import { CallError } from '@skein/engine'
import { ApiError } from '../../platform/errors.ts'
import { type Conversion, type Converted, casesIn } from './conversion.ts'
import { readFile } from './read-file.ts'
import { refusalOf } from './table.ts'
import { toCsv, toWorkbook } from './write-sheet.ts'

/** Makes cases of a file, or a file of cases. It never pauses, so a large one belongs in a thread. */
export async function convert(job: Conversion): Promise<Converted> {
  try {
    if ('file' in job) return { result: readFile(job) }
    const cases = [...casesIn(job.pages)]
    return { result: job.format === 'csv' ? Buffer.from(toCsv(cases, job.shape)) : await toWorkbook(cases, job.shape) }
  } catch (thrown) {
    const error = thrown instanceof CallError ? refusalOf(thrown) : thrown
    if (!(error instanceof ApiError)) throw error
    const { status, code, message, details, inWords } = error
    return { refusal: { status, code, message, details, inWords } }
  }
}
