import { type Field, listOf, type Operation, objectOf, STRING } from '@skein/flow'
import * as z from 'zod'
import { defineConnection } from '../definition.ts'
import { addressSchema, credentialSchema } from '../setting-schemas.ts'
import { faultOfOptions } from './url-options.ts'

const schemes = ['smtps', 'smtp']

const schema = z.strictObject({
  kind: z.literal('smtp'),
  url: addressSchema(schemes).superRefine((url, context) => {
    const query = /\?([^#@<]*)$/.exec(url)?.[1]
    const message = faultOfOptions(new URLSearchParams(query))
    if (message) context.addIssue({ code: 'custom', message })
  }),
  from: credentialSchema.regex(/@|<</, 'Expected an address, such as Shop <shop@example.com>'),
})

export type SmtpSettings = z.infer<typeof schema>

const addresses = (who: string): Field => ({
  type: 'any',
  description: `${who}: an address, several with commas between them, or a list`,
})

const send: Operation = {
  name: 'send',
  summary: 'Send an email',
  description: 'Give its body as either text or markdown.',
  input: {
    to: addresses('Who gets it'),
    cc: { ...addresses('Who gets a copy'), required: false },
    bcc: { ...addresses('Who gets a copy that the others do not see'), required: false },
    replyTo: { ...addresses('Where replies go'), required: false },
    subject: { type: 'string', description: 'One line' },
    text: { type: 'string', required: false, description: 'The body, as plain text, which arrives as it is written' },
    markdown: {
      type: 'string',
      required: false,
      description:
        'The body, as Markdown, which arrives formatted. So does a value within it, unless that has the filter escapeMarkdown',
    },
    attachments: {
      type: 'array',
      items: { type: 'file', required: false },
      orOne: true,
      required: false,
      description: 'A file or a list of files to attach',
    },
  },
  exactlyOneOf: ['text', 'markdown'],
  fixedTogether: ['to', 'cc', 'bcc', 'replyTo'],
  result: objectOf({
    messageId: { ...STRING, description: 'Its Message-ID header' },
    accepted: { ...listOf(STRING), description: 'The addresses that the mail server took it for' },
  }),
  effect: 'once',
  isMessage: true,
}

export const smtp = defineConnection(schema, {
  label: 'Mail',
  roles: { url: { is: 'server', schemes }, from: { is: 'text' } },
  operations: [send],
})
