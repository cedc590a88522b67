import { serve } from '../../threads/serve.ts'
import { markdownToMessages } from '../slack/messages.ts'
import { markdownToBody } from '../smtp/body.ts'

const FORMATS = { mail: markdownToBody, slack: markdownToMessages }

export type Format = keyof typeof FORMATS
export type Converted<To extends Format> = ReturnType<(typeof FORMATS)[To]>
export type MarkdownJob = { format: Format; source: string }

serve(({ format, source }: MarkdownJob) => FORMATS[format](source))
