import type { Sheet } from '../../tables/sheet.ts'
import { JobRefusal } from '../../threads/serve.ts'
import type { DocumentJob } from '../document.ts'
import { identify, OFFICE_FORMATS, officeFormatByName, onlyPictures, refusingDamage } from '../formats.ts'
import type { DocumentText, ReaderJobs } from '../job.ts'
import { Archive } from './archive.ts'

/** The text of a Word document, a workbook or a deck, whichever the archive turns out to be. */
export async function readOffice(job: DocumentJob): Promise<DocumentText> {
  const { name } = job
  const { archive, format, main } = await refusingDamage(name, officeFormatByName(name), () => open(job))
  const document = await refusingDamage(name, format, async (): Promise<DocumentText> => {
    switch (format) {
      case 'word':
        return { parts: [(await import('./word.ts')).wordText(name, archive, main)], paged: false }
      case 'workbook':
        return { parts: [(await import('./workbook-text.ts')).workbookText(archive, main)], paged: false }
      case 'slides':
        return { parts: (await import('./slides.ts')).slideTexts(archive, main), paged: true, slides: true }
    }
  })
  if (!document.parts.some(Boolean) && archive.hasMedia) throw onlyPictures(name)
  return document
}

export function readOfficeSheets(job: ReaderJobs['workbook']['job']): Promise<Sheet[]> {
  return refusingDamage(job.name, 'workbook', async () => {
    const { archive, format, main } = await open(job)
    if (format === 'workbook') return (await import('../../tables/workbook.ts')).readSheets(archive, main)
    const { [format]: found, workbook } = OFFICE_FORMATS
    throw new JobRefusal('invalid-input', `${job.name} is ${found.called}, not ${workbook.called}`)
  })
}

async function open(job: ReaderJobs['workbook']['job']) {
  const archive = await Archive.open(job)
  return { archive, ...identify(job.name, archive) }
}
