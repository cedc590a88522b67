import * as z from 'zod'
import { defineConnection } from '../definition.ts'
import { addressSchema, credentialSchema } from '../setting-schemas.ts'

const schemes = ['smtps', 'smtp']

const schema = z.strictObject({ kind: z.literal('smtp'), url: addressSchema(schemes), from: credentialSchema })

export type SmtpSettings = z.infer<typeof schema>

export const smtp = defineConnection(schema, {
  label: 'Mail',
  roles: { url: { is: 'server', schemes }, from: { is: 'text' } },
})
