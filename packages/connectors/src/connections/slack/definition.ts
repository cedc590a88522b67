import { type Operation, objectOf, STRING } from '@skein/flow'
import * as z from 'zod'
import { defineConnection } from '../definition.ts'
import { credentialSchema, WEB_SCHEMES, webAddressSchema } from '../setting-schemas.ts'

const schema = z.strictObject({
  kind: z.literal('slack'),
  token: credentialSchema,
  signingSecret: credentialSchema.optional(),
  baseUrl: webAddressSchema.optional(),
})

export type SlackSettings = z.infer<typeof schema>

const post: Operation = {
  name: 'post',
  summary: 'Post a message to Slack',
  input: {
    channel: { type: 'string', description: "A channel's id or #name, or a person's id for a direct message" },
    text: {
      type: 'string',
      description:
        'The message, as Markdown. It cannot mention anyone. A value within it is formatted too, unless that has the filter escapeMarkdown',
    },
    thread: { type: 'string', required: false, description: 'The thread to answer in, as an earlier post gave it' },
  },
  result: objectOf({
    channel: { ...STRING, description: "The channel's id" },
    ts: { ...STRING, description: "Slack's id of the message" },
    thread: { ...STRING, description: 'Give it to a later post to answer in the same thread' },
  }),
  effect: 'once',
  isMessage: true,
}

export const slack = defineConnection(schema, {
  label: 'Slack',
  roles: {
    token: { is: 'credential' },
    signingSecret: { is: 'credential' },
    baseUrl: { is: 'web', schemes: WEB_SCHEMES },
  },
  operations: [post],
})
