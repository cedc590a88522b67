import { isUtf8 } from 'node:buffer'
import type {
  LanguageModelV3FilePart,
  LanguageModelV3Message,
  LanguageModelV3Prompt,
  LanguageModelV3TextPart,
  UnsupportedFunctionalityError,
} from '@ai-sdk/provider'
import { CallError, type Message, type ToolCall } from '@skein/engine'
import { type FileValue, isObject, own } from '@skein/flow'
import { argumentsOf } from './call-arguments.ts'
import { markNumbers } from './large-numbers.ts'
import { LongTexts } from './long-texts.ts'
import { memoize } from './memoize.ts'
import { authorOf, type ProviderState } from './provider-state.ts'
import type { RefusedFeatures } from './refused.ts'
import type { TurnJob } from './turn.ts'

const SENT_AS_BYTES = /^(image\/(?!svg)|audio\/|video\/|application\/pdf$)/
const SENT_AS_TEXT = /^text\/|[/+-](json|ndjson|xml|yaml)$/

type Attachment = LanguageModelV3FilePart | LanguageModelV3TextPart

/** The prompt has placeholders for its long texts, which `longTexts` fills in. */
export async function toPrompt(job: TurnJob, refused: RefusedFeatures) {
  const longTexts = new LongTexts()
  const attachedTexts: string[] = []
  const author = authorOf(job.config)
  const messages: LanguageModelV3Message[] = []
  for (const message of job.request.messages) {
    const text = longTexts.textOf(message)
    if (message.role === 'system') messages.push({ role: 'system', content: text })
    else if (message.role === 'assistant') messages.push(toAssistantMessage(message, text, author, refused))
    else if (message.role === 'tool') messages.push(toToolMessage(message, text))
    else {
      const files = await Promise.all((message.files ?? []).map((file) => toAttachment(file, job)))
      for (const file of files) if (file.type === 'text') attachedTexts.push(file.text)
      const isFilesOnly = text === '' && files.length > 0
      messages.push({ role: 'user', content: isFilesOnly ? files : [...files, { type: 'text', text }] })
    }
  }
  return { prompt: joinToolResults(messages), longTexts, attachedTexts }
}

function toToolMessage({ callId, name }: Message & { role: 'tool' }, value: string): LanguageModelV3Message {
  return {
    role: 'tool',
    content: [{ type: 'tool-result', toolCallId: callId, toolName: name, output: { type: 'text', value } }],
  }
}

/** Gemini wants the results of one turn's calls in one message. */
function joinToolResults(messages: LanguageModelV3Message[]): LanguageModelV3Prompt {
  const joined: LanguageModelV3Prompt = []
  for (const message of messages) {
    const last = joined.at(-1)
    if (last?.role === 'tool' && message.role === 'tool') last.content.push(...message.content)
    else joined.push(message)
  }
  return joined
}

function toAssistantMessage(
  message: Message & { role: 'assistant' },
  said: string,
  author: string,
  refused: RefusedFeatures,
): LanguageModelV3Message {
  const { toolCalls = [], providerState } = message
  const isOwn = isObject(providerState) && providerState.author === author
  const state = isOwn ? (providerState as ProviderState) : undefined
  const { reasoning = [], fields } = (!refused.has('earlier-reasoning') && state) || {}
  // Providers refuse a message with nothing in it.
  const text = message.text.trim() ? said : toolCalls.length > 0 ? '' : '(no reply)'

  return {
    role: 'assistant',
    providerOptions: fields && { openaiCompatible: fields },
    content: [
      ...reasoning.map((part) => ({
        type: 'reasoning' as const,
        text: part.text,
        providerOptions: part.metadata,
      })),
      ...(text ? [{ type: 'text' as const, text, providerOptions: state?.text }] : []),
      ...toolCalls.map((call) => ({
        type: 'tool-call' as const,
        toolCallId: call.id,
        toolName: call.name,
        input: inputOf(call),
        providerOptions: own(state?.calls, call.id),
      })),
    ],
  }
}

/** Providers take only an object, even when their own model wrote something else. */
const inputOf = memoize((call: ToolCall) => markNumbers(argumentsOf(call) ?? { invalid_arguments: call.arguments }))

/** The SDK knows a WAV file by one of its names only. */
const mediaTypeOf = (file: FileValue) =>
  file.mediaType
    .replace(/;.*/, '')
    .trim()
    .toLowerCase()
    .replace(/^audio\/(x-wav|wave|vnd\.wave)$/, 'audio/wav')

/** The SDK names only the media type that a provider has no place for. */
export function attachmentRefusedBy({ functionality }: UnsupportedFunctionalityError, { request }: TurnJob) {
  const files = request.messages.flatMap((message) => (message.role === 'user' && message.files) || [])
  const file = files.find((each) => functionality.endsWith(mediaTypeOf(each)))
  const message =
    file && `The model "${request.model}" cannot take the attachment "${file.name}" (${mediaTypeOf(file)})`
  return message && new CallError('invalid-input', message)
}

async function toAttachment(file: FileValue, job: TurnJob): Promise<Attachment> {
  const mediaType = mediaTypeOf(file)
  if (SENT_AS_BYTES.test(mediaType)) {
    // The SDK would encode bytes to base64 one at a time, on the main thread.
    const data = Buffer.from(await job.readFile(file, job.signal)).toString('base64')
    return { type: 'file', mediaType, filename: file.name, data }
  }
  if (SENT_AS_TEXT.test(mediaType)) {
    const bytes = await job.readFile(file, job.signal)
    // UTF-16 without a byte order mark passes for UTF-8 with a zero after each letter.
    if (!isUtf8(bytes) || bytes[0] === 0 || bytes[1] === 0)
      throw new CallError('invalid-input', `The attachment "${file.name}" is not UTF-8 text. Save it as UTF-8`)
    const text = new TextDecoder().decode(bytes)
    return { type: 'text', text: `Attached file ${JSON.stringify(file.name)}:\n${text}` }
  }
  throw new CallError(
    'invalid-input',
    `A model cannot read the attachment "${file.name}" (${mediaType}). Attach an image, a PDF or text, or read the file with a document step`,
  )
}
