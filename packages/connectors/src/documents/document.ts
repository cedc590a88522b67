import { TextDecoder } from '@exodus/bytes/encoding.js'
import { limitMessage } from '@skein/flow'
import { JobRefusal } from '../threads/serve.ts'
import { declaredEncoding, parseMediaType } from './encoding.ts'
import { FORMATS, officeFormatByName, refuseCompoundFile, refuseUnreadFile } from './formats.ts'
import type { DocumentText, ReaderJobs } from './job.ts'

export type DocumentJob = ReaderJobs['document']['job']

const PDF_START = /^(?:\xef\xbb\xbf)?[\s\0]*%PDF-\d/
const ZIP_START = 'PK\x03\x04'
const COMPOUND_START = '\xd0\xcf\x11\xe0'

export async function readDocument(job: DocumentJob): Promise<DocumentText> {
  const { parts, ...kind } = await parse(job)
  if (parts.reduce((bytes, part) => bytes + Buffer.byteLength(part), 0) > job.limits.resultBytes) {
    throw new JobRefusal('limit-exceeded', limitMessage(`The text of ${job.name}`, 'resultBytes', job.limits))
  }
  // PostgreSQL cannot store this character.
  return { parts: parts.map((part) => part.replaceAll('\0', '')), ...kind }
}

/** The first bytes outrank the name and the media type, which browsers and servers often get wrong. */
async function parse(job: DocumentJob): Promise<DocumentText> {
  const { name, bytes } = job
  const { essence, charset } = parseMediaType(job.mediaType)
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const start = buffer.toString('latin1', 0, 1024)

  if (start.startsWith(COMPOUND_START)) refuseCompoundFile(name, buffer)
  refuseUnreadFile(name, start)
  const isZip = start.startsWith(ZIP_START)
  if (PDF_START.test(start) || (!isZip && (/\.pdf$/i.test(name) || essence === 'application/pdf'))) {
    return { parts: await (await import('./pdf/pdf.ts')).readPdf(job), paged: true }
  }
  if (isZip || officeFormatByName(name)) return (await import('./office/office.ts')).readOffice(job)
  if (/^(image|audio|video)\//.test(essence) && !essence.endsWith('+xml') && start.includes('\0')) {
    throw new JobRefusal('invalid-input', `${name} is not a document but ${essence}. ${FORMATS}`)
  }

  const isHtml = /\.x?html?$/i.test(name) || essence.includes('html')
  const text = decode(name, bytes, declaredEncoding(bytes, charset, isHtml))
  return { parts: [isHtml ? (await import('./html.ts')).htmlToText(text) : text.replace(/\r\n?/g, '\n')], paged: false }
}

function decode(name: string, bytes: Uint8Array, encoding: string): string {
  const notText = (cause: string) => new JobRefusal('invalid-input', `${name} ${cause}. ${FORMATS}; save text as UTF-8`)
  let text: string
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    throw notText(`is not ${encoding.toUpperCase()} text`)
  }
  if (text.includes('\0')) throw notText('holds binary data')
  return text
}
