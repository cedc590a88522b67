import * as z from 'zod'
import { defineConnection } from '../definition.ts'
import { databaseAddressSchema } from '../sql/address-options.ts'

const schemes = ['mysql']

const schema = z.strictObject({
  kind: z.literal('mysql'),
  url: databaseAddressSchema(schemes, 'mysql'),
  readOnly: z.boolean().optional(),
})

export type MysqlSettings = z.infer<typeof schema>

export const mysql = defineConnection(schema, {
  label: 'MySQL',
  roles: { url: { is: 'server', schemes } },
  database: ({ readOnly = false }) => ({ dialect: 'mysql', readOnly }),
})
