import { Readable } from 'node:stream'
import { CallError, pauseIfDue } from '@skein/engine'
import { type FileValue, type Json, type Limits, limitMessage } from '@skein/flow'
import MailComposer from 'nodemailer/lib/mail-composer'
import { encodeWord } from 'nodemailer/lib/mime-funcs'
import type MimeNode from 'nodemailer/lib/mime-node'
import type { NamedBytes } from '../../documents/index.ts'
import type { HttpFiles } from '../../http/index.ts'
import { type Mailbox, mailboxesIn } from './addresses.ts'
import { markdownToHtml } from './html.ts'

export type Mail = Partial<Record<'to' | 'cc' | 'bcc' | 'replyTo', Json>> & {
  subject: string
  text?: string
  markdown?: string
  attachments?: FileValue[]
}

/** A line of a header holds 998 characters, and one word cannot be folded. */
const MOST = { recipients: 500, subjectCharacters: 900 }
const PIECE_BYTES = 64 * 1024
const ENCODED_WORD_CHARACTERS = 52
const SINGLE_PART_TYPE = /^(?!message\/|multipart\/)[\w.+-]+\/[\w.+-]+(; ?charset=[\w-]+)?$/i

export function senderIn(from: string | undefined): Mailbox {
  const [sender, ...others] = mailboxesIn(from, "The connection's from")
  if (sender && others.length === 0) return sender
  throw new CallError('invalid-input', "The connection's from must be one address")
}

/** nodemailer gets texts and streams only. An object in their place could name a path or a URL for it to read. */
export async function composeMail(from: string, mail: Mail, files: HttpFiles, limits: Limits): Promise<MimeNode> {
  const { attachments = [] } = mail
  const { text, isMarkdown } = bodyOf(mail)
  const headers = { from: senderIn(from), ...recipientsOf(mail), subject: subjectOf(mail) }
  const size = attachments.reduce((sum, file) => sum + file.size, Buffer.byteLength(text))
  if (size > limits.fileBytes)
    throw new CallError('limit-exceeded', limitMessage('The mail, with its attachments,', 'fileBytes', limits))
  const html = isMarkdown ? markdownToHtml(text) : undefined
  const attached = []
  for (const { id } of attachments) attached.push(attachmentOf(await files.read(id)))
  return new MailComposer({
    ...headers,
    // With no text, a lone attachment would become the body.
    text: text || '\n',
    html,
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
  if (count > MOST.recipients)
    throw new CallError('limit-exceeded', `The mail has ${count} recipients, and may have ${MOST.recipients}`)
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
  content: Readable.from(inPieces(bytes), { objectMode: false }),
})

/** Encoded in one piece, a large file would hold up every other run. */
async function* inPieces(bytes: Uint8Array) {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    yield bytes.subarray(start, start + PIECE_BYTES)
    await pauseIfDue()
  }
}
