import { SQL_PRODUCTS, type SqlDialect } from '@skein/flow'
import * as z from 'zod'
import { defineConnection } from '../definition.ts'
import { databaseAddressSchema } from './address-options.ts'

/** Every database has the same settings. Its kind is named after its dialect. */
export function defineDatabase<Dialect extends SqlDialect>(dialect: Dialect, schemes: string[]) {
  const schema = z.strictObject({
    kind: z.literal(dialect),
    url: databaseAddressSchema(schemes, dialect),
    readOnly: z.boolean().optional(),
  })
  return defineConnection(schema, {
    label: SQL_PRODUCTS[dialect],
    roles: { url: { is: 'server', schemes } },
    database: ({ readOnly = false }) => ({ dialect, readOnly }),
  })
}
