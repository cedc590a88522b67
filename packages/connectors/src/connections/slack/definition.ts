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

export const slack = defineConnection(schema, {
  label: 'Slack',
  roles: {
    token: { is: 'credential' },
    signingSecret: { is: 'credential' },
    baseUrl: { is: 'web', schemes: WEB_SCHEMES },
  },
})
