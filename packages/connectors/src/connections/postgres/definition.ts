import * as z from 'zod'
import { defineConnection } from '../definition.ts'
import { databaseAddressSchema } from '../sql/address-options.ts'

const schemes = ['postgres', 'postgresql']

const schema = z.strictObject({
  kind: z.literal('postgres'),
  url: databaseAddressSchema(schemes, 'postgres'),
  readOnly: z.boolean().optional(),
})

export type PostgresSettings = z.infer<typeof schema>

export const postgres = defineConnection(schema, {
  label: 'PostgreSQL',
  roles: { url: { is: 'server', schemes } },
  database: ({ readOnly = false }) => ({ dialect: 'postgres', readOnly }),
})
