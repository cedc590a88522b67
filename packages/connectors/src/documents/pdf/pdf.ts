import { fileURLToPath } from 'node:url'
import { limitMessage } from '@skein/flow'
import { getDocumentProxy } from 'unpdf'
import { JobRefusal } from '../../threads/serve.ts'
import type { DocumentJob } from '../document.ts'
import { encrypted } from '../formats.ts'
import { pageText } from './page.ts'

/** Many Chinese, Japanese and Korean PDFs need these to be read. The build copies them beside the bundle. */
const CHARACTER_MAPS = import.meta.url.endsWith('.ts') ? '../../../node_modules/pdfjs-dist/cmaps' : './cmaps'
const OPTIONS = {
  cMapUrl: `${fileURLToPath(new URL(CHARACTER_MAPS, import.meta.url))}/`,
  cMapPacked: true,
  verbosity: 0,
}

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>
export type PdfPage = Awaited<ReturnType<Pdf['getPage']>>

/** The text of each page. */
export async function readPdf({ name, bytes, limits }: DocumentJob): Promise<string[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), OPTIONS).catch((error) => refuse(name, error))
  const pages: string[] = []
  try {
    await refusePlaceholder(name, pdf)
    for (let page = 1, size = 0; page <= pdf.numPages; page++) {
      const content = await pdf
        .getPage(page)
        .then(pageText)
        .catch((error) => refuse(name, error))
      size += Buffer.byteLength(content)
      if (size > limits.resultBytes) {
        throw new JobRefusal('limit-exceeded', limitMessage(`The text of ${name}`, 'resultBytes', limits))
      }
      pages.push(content)
    }
  } finally {
    await pdf.loadingTask.destroy()
  }
  if (!pages.some(Boolean)) {
    throw new JobRefusal(
      'invalid-input',
      `${name} has no text, and may be a scan. Run text recognition (OCR) on it first`,
    )
  }
  return pages
}

/** These hold a page that asks for Adobe's reader, in place of their content. */
async function refusePlaceholder(name: string, pdf: Pdf): Promise<void> {
  const { info } = await pdf.getMetadata().catch((error) => refuse(name, error))
  const { IsXFAPresent, IsAcroFormPresent, IsCollectionPresent } = info as Record<string, unknown>
  if (IsCollectionPresent) throw new JobRefusal('invalid-input', `${name} is a PDF portfolio. Upload the files in it`)
  if (IsXFAPresent && !IsAcroFormPresent && pdf.numPages === 1) {
    throw new JobRefusal('invalid-input', `${name} is an XFA form, which Skein does not read. Print it to a new PDF`)
  }
}

function refuse(name: string, error: Error): never {
  throw error.name === 'PasswordException'
    ? encrypted(name)
    : new JobRefusal('invalid-input', `${name} is damaged or is not a PDF: ${error.message}`)
}
