import { isUtf8 } from 'node:buffer'
import type {
  LanguageModelV3FilePart,
  LanguageModelV3Message,
  LanguageModelV3Prompt,
  LanguageModelV3TextPart,
  UnsupportedFunctionalityError,
} from '@ai-sdk/provider'
import { CallError, type Message } from '@skein/engine'
import { type FileValue, isObject, own } from '@skein/flow'
import { argumentsOf } from './call-arguments.ts'
import { markNumbers } from './large-numbers.ts'
import { authorOf, type ProviderState } from './provider-state.ts'
import type { RefusedFeatures } from './refused.ts'
import type { TurnJob } from './turn.ts'

const SENT_AS_BYTES = /^(image\/(?!svg)|audio\/|video\/|application\/pdf$)/
const SENT_AS_TEXT = /^text\/|[/+-](json|ndjson|xml|yaml)$/

export function toPrompt(job: TurnJob, refused: RefusedFeatures): Promise<LanguageModelV3Prompt> {
  return Promise.all(job.request.messages.map((message) => toMessage(message, job, refused))).then(joinToolResults)
}

async function toMessage(message: Message, job: TurnJob, refused: RefusedFeatures): Promise<LanguageModelV3Message> {
  switch (message.role) {
    case 'system':
      return { role: 'system', content: message.text }
    case 'user': {
      const files = await Promise.all((message.files ?? []).map((file) => toAttachment(file, job)))
      const isFilesOnly = message.text === '' && files.length > 0
      return { role: 'user', content: isFilesOnly ? files : [...files, { type: 'text', text: message.text }] }
    }
    case 'assistant':
      return toAssistantMessage(message, job, refused)
    case 'tool': {
      const output = { type: 'text', value: message.text } as const
      return {
        role: 'tool',
        content: [{ type: 'tool-result', toolCallId: message.callId, toolName: message.name, output }],
      }
    }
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
  { config }: TurnJob,
  refused: RefusedFeatures,
): LanguageModelV3Message {
  const { toolCalls = [], providerState } = message
  const isOwn = isObject(providerState) && providerState.author === authorOf(config)
  const state = isOwn ? (providerState as ProviderState) : undefined
  const { reasoning = [], fields } = (!refused.has('earlier-reasoning') && state) || {}
  // Providers refuse a message with nothing in it.
  const text = message.text.trim() ? message.text : toolCalls.length > 0 ? '' : '(no reply)'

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
        // Providers take only an object here, even when their own model wrote something else.
        input: markNumbers(argumentsOf(call) ?? { invalid_arguments: call.arguments }),
        providerOptions: own(state?.calls, call.id),
      })),
    ],
  }
}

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

async function toAttachment(file: FileValue, job: TurnJob): Promise<LanguageModelV3FilePart | LanguageModelV3TextPart> {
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
