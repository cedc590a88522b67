import { JobRefusal } from '../threads/serve.ts'
import type { Archive } from './office/archive.ts'

export const FORMATS = 'Skein reads PDF, Word (.docx), Excel (.xlsx), PowerPoint (.pptx), HTML, Markdown and text files'

const AS_WORD = 'Save it as .docx or PDF'
const AS_WORKBOOK = 'Save it as .xlsx'
const AS_SLIDES = 'Save it as .pptx or PDF'
const AS_PDF = 'Save it as PDF'

export const OFFICE_FORMATS = {
  word: {
    called: 'a Word document (.docx)',
    type: /wordprocessingml\.\w+\.main|ms-word\.[\w.]+\.main/,
    usualMain: 'word/document.xml',
    name: /\.do[ct][xm]$/i,
  },
  workbook: {
    called: 'an Excel workbook (.xlsx)',
    type: /spreadsheetml\.\w+\.main|ms-excel\.[\w.]+\.main/,
    usualMain: 'xl/workbook.xml',
    name: /\.xl[st][xm]$/i,
  },
  slides: {
    called: 'a PowerPoint deck (.pptx)',
    type: /presentationml\.\w+\.main|ms-powerpoint\.[\w.]+\.main/,
    usualMain: 'ppt/presentation.xml',
    name: /\.p(pt|ps|ot)[xm]$/i,
  },
}
export type OfficeFormat = keyof typeof OFFICE_FORMATS
const OFFICE = Object.keys(OFFICE_FORMATS) as OfficeFormat[]

type UnsupportedFormat = [sign: RegExp, called: string, advice: string]

const UNPACK = 'Unpack it, and upload the documents in it'

/** By what the part `mimetype` says, or by the name of a part. */
const UNSUPPORTED_ARCHIVES: UnsupportedFormat[] = [
  [/^application\/epub|^meta-inf\/container\.xml$/, 'an EPUB e-book', 'Convert it to PDF or .docx'],
  [/^application\/vnd\.oasis\.opendocument\.text/, 'an OpenDocument text (.odt)', AS_WORD],
  [/^application\/vnd\.oasis\.opendocument\.spreadsheet/, 'an OpenDocument spreadsheet (.ods)', AS_WORKBOOK],
  [/^application\/vnd\.oasis\.opendocument\.presentation/, 'an OpenDocument presentation (.odp)', AS_SLIDES],
  [/^application\/vnd\.oasis\.opendocument/, 'an OpenDocument file', AS_PDF],
  [/^xl\/workbook\.bin$/, 'a binary Excel workbook (.xlsb)', AS_WORKBOOK],
  [/^index\/document\.iwa$/, 'a Pages, Numbers or Keynote file', 'Export it as .docx, .xlsx, .pptx or PDF'],
  [/^visio\/document\.xml$/, 'a Visio drawing', AS_PDF],
  [/\.fdseq$/, 'an XPS document', AS_PDF],
]

/** By the first bytes. */
const UNSUPPORTED_FILES: UnsupportedFormat[] = [
  [/^\{\\rtf/, 'an RTF file', AS_WORD],
  [/^.{60}BOOKMOBI/s, 'a Kindle e-book', 'Convert it to PDF or .docx'],
  [/^AT&TFORM/, 'a DjVu document', AS_PDF],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the signatures of gzip, RAR and 7-Zip.
  [/^(\x1f\x8b|Rar!\x1a|7z\xbc\xaf)/, 'a compressed archive', UNPACK],
]

/** By the name of a stream inside. One file can embed another, so its own extension decides between them. */
const OLD_FORMATS = [
  { stream: '__substg1.0_', extension: '.msg', text: `an Outlook message (.msg). ${AS_PDF}` },
  {
    stream: 'PowerPoint Document',
    extension: '.ppt',
    text: `in an old Office format, PowerPoint (.ppt). ${AS_SLIDES}`,
  },
  { stream: 'WordDocument', extension: '.doc', text: `in an old Office format, Word (.doc). ${AS_WORD}` },
  { stream: 'Workbook', extension: '.xls', text: `in an old Office format, Excel (.xls). ${AS_WORKBOOK}` },
]

const unread = (name: string, called: string, advice: string) =>
  new JobRefusal('invalid-input', `${name} is ${called}, which Skein does not read. ${advice}`)

export function refuseUnreadFile(name: string, start: string): void {
  const known = UNSUPPORTED_FILES.find(([sign]) => sign.test(start))
  if (known) throw unread(name, known[1], known[2])
}

/** For the container of Office files from before 2007, and of newer ones that have a password. */
export function refuseCompoundFile(name: string, bytes: Buffer): never {
  const holds = (stream: string) => bytes.includes(stream, 0, 'utf16le')
  if (holds('EncryptedPackage')) {
    throw encrypted(name)
  }
  const possible = OLD_FORMATS.filter(({ stream }) => holds(stream))
  const format = possible.find(({ extension }) => name.toLowerCase().endsWith(extension)) ?? possible[0]
  throw new JobRefusal('invalid-input', `${name} is ${format?.text ?? `in an old Office format. ${FORMATS}`}`)
}

export const officeFormatByName = (name: string) => OFFICE.find((format) => OFFICE_FORMATS[format].name.test(name))

/** The format of an archive and its main part. Any but Word, Excel and PowerPoint is refused as what it is. */
export function identify(name: string, archive: Archive): { format: OfficeFormat; main: string } {
  const textOf = (path: string) => (archive.has(path) ? archive.bytes(path).toString() : '')
  const signs = [textOf('mimetype'), ...archive.paths]
  const known = UNSUPPORTED_ARCHIVES.find(([sign]) => signs.some((each) => sign.test(each)))
  if (known) throw unread(name, known[1], known[2])

  const types = textOf('[content_types].xml')
  const format =
    OFFICE.find((each) => OFFICE_FORMATS[each].type.test(types)) ??
    OFFICE.find((each) => archive.has(OFFICE_FORMATS[each].usualMain))
  if (format) return { format, main: archive.related('', 'officeDocument')[0] ?? OFFICE_FORMATS[format].usualMain }
  if (types || officeFormatByName(name)) throw new Error('It has no main part')
  throw unread(name, 'a ZIP archive', UNPACK)
}

/** Gives any failure of `read` but a refusal as damage. */
export async function refusingDamage<T>(name: string, format: OfficeFormat | undefined, read: () => Promise<T>) {
  try {
    return await read()
  } catch (error) {
    if (error instanceof JobRefusal) throw error
    const cause = format ? `is damaged or is not ${OFFICE_FORMATS[format].called}` : 'is a damaged ZIP or Office file'
    throw new JobRefusal('invalid-input', `${name} ${cause}`)
  }
}

export const onlyPictures = (name: string) =>
  new JobRefusal('invalid-input', `${name} has only pictures. Run text recognition (OCR) on it first`)

export const encrypted = (name: string) =>
  new JobRefusal('invalid-input', `${name} is encrypted. Remove its password and upload it again`)
