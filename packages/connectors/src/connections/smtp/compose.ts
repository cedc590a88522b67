import { Readable } from 'node:stream'
import { CallError, pauseIfDue } from '@skein/engine'
import { type FileValue, type Json, type Limits, limitMessage } from '@skein/flow'
import MailComposer from 'nodemailer/lib/mail-composer'
import { encodeWord } from 'nodemailer/lib/mime-funcs'
import type MimeNode from 'nodemailer/lib/mime-node'
import type { NamedBytes } from '../../documents/index.ts'
import type { DriverCall } from '../definition.ts'
import type { MarkdownConverter } from '../markdown/converter.ts'
import { type Mailbox, MOST_RECIPIENTS, mailboxesIn } from './addresses.ts'

export type Mail = Partial<Record<'to' | 'cc' | 'bcc' | 'replyTo', Json>> & {
  subject: string
  text?: string
  markdown?: string
  attachments?: (FileValue | null)[]
}

/** A line of a header holds 998 characters, and one word cannot be folded. */
const MOST = { attachments: 100, subjectCharacters: 900 }
const PIECE_BYTES = 64 * 1024
const ENCODED_WORD_CHARACTERS = 52
const SINGLE_PART_TYPE = /^(?!message\/|multipart\/)[\w.+-]+\/[\w.+-]+(; ?charset=[\w-]+)?$/i

type Means = { limits: Limits; converter: MarkdownConverter<'mail'> }

export function senderIn(from: string | undefined): Mailbox {
  const [sender, ...others] = mailboxesIn(from, "The connection's from")
  if (sender && others.length === 0) return sender
  throw new CallError('invalid-input', "The connection's from must be one address")
}

/** nodemailer gets texts and streams only. An object in their place could name a path or a URL for it to read. */
export async function composeMail(
  from: string,
  mail: Mail,
  call: DriverCall,
  { limits, converter }: Means,
): Promise<MimeNode> {
  const attachments = (mail.attachments ?? []).filter((file) => file !== null)
  const { text, isMarkdown } = bodyOf(mail)
  const headers = { from: senderIn(from), ...recipientsOf(mail), subject: subjectOf(mail) }
  if (attachments.length > MOST.attachments)
    throw new CallError(
      'limit-exceeded',
      `The mail has ${attachments.length} attachments, and may have ${MOST.attachments}`,
    )
  const size = attachments.reduce((sum, file) => sum + file.size, Buffer.byteLength(text))
  if (size > limits.fileBytes)
    throw new CallError('limit-exceeded', limitMessage('The mail, with its attachments,', 'fileBytes', limits))
  const body = isMarkdown ? await converter.convert(text, call) : { text }
  const attached = []
  for (const { id } of attachments) attached.push(attachmentOf(await call.files.read(id)))
  return new MailComposer({
    ...headers,
    // With no text, a lone attachment would become the body.
    text: partOf(body.text || '\n'),
    html: body.html && partOf(body.html),
    attachments: attached,
    disableFileAccess: true,
    disableUrlAccess: true,
  }).compile()
}

/** A model may give the one that it does not use as an empty text. */
function bodyOf({ text, markdown }: Mail) {
  if (text && markdown) throw new CallError('invalid-input', 'Give the body as text or as markdown, and not as both')
  if (text === undefined && markdown === undefined)
    throw new CallError('invalid-input', 'The mail has no body. Give text or markdown')
  return { text: markdown || text || '', isMarkdown: Boolean(markdown) }
}

function recipientsOf(mail: Mail) {
  const read = (field: 'to' | 'cc' | 'bcc' | 'replyTo') => mailboxesIn(mail[field], field)
  const [to, cc, bcc] = [read('to'), read('cc'), read('bcc')]
  const count = to.length + cc.length + bcc.length
  if (count === 0) throw new CallError('invalid-input', 'The mail has no recipient: to is empty')
  if (count > MOST_RECIPIENTS)
    throw new CallError('limit-exceeded', `The mail has ${count} recipients, and may have ${MOST_RECIPIENTS}`)
  return { to, cc, bcc, replyTo: read('replyTo') }
}

const oneLine = (text: string) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim()

function subjectOf({ subject }: Mail): string {
  const line = oneLine(subject)
  if (line.length > MOST.subjectCharacters)
    throw new CallError('limit-exceeded', `The subject is longer than ${MOST.subjectCharacters} characters`)
  // nodemailer passes on what looks encoded already, which the reader's program would then decode.
  return line.includes('=?') ? encodeWord(line, 'B', ENCODED_WORD_CHARACTERS) : line
}

/** In any encoding but base64, the ends of a text file's lines would change. */
const attachmentOf = ({ name, mediaType, bytes }: NamedBytes) => ({
  filename: oneLine(name),
  contentType: SINGLE_PART_TYPE.test(mediaType) ? mediaType : 'application/octet-stream',
  contentDisposition: 'attachment',
  contentTransferEncoding: 'base64',
  content: streamOf(bytes),
})

const partOf = (text: string) => (text.length > PIECE_BYTES ? { content: streamOf(Buffer.from(text)) } : text)

/** Encoded in one piece, a large file or body would hold up every other run. */
const streamOf = (bytes: Uint8Array) => Readable.from(inPieces(bytes), { objectMode: false })

async function* inPieces(bytes: Uint8Array) {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    yield bytes.subarray(start, start + PIECE_BYTES)
    await pauseIfDue()
  }
}
