import * as z from 'zod'
import { fieldSchema } from '../document/fields.ts'
import { countSchema } from '../document/primitives.ts'
import { commonSettings } from '../document/step-settings.ts'
import { defineKind } from './definition.ts'
import { prose } from './ports.ts'
import { checkSql, resultOfSql, sqlEffects, sqlNeeds, sqlSlot } from './sql-call.ts'

const schema = z.strictObject({
  kind: z.literal('sql'),
  ...commonSettings,
  connection: z.string(),
  query: z.string(),
  // The database names them, so a name may be any text.
  columns: z.record(z.string().min(1), fieldSchema).optional(),
  maxRows: countSchema.optional(),
  idempotent: z.boolean().optional(),
})

export const sql = defineKind(schema, {
  label: 'SQL',
  summary: 'Read or change a PostgreSQL or MySQL database',
  defaultName: 'query',
  blank: () => ({ connection: '', query: '' }),
  slots: () => [sqlSlot([])],
  check(step, check) {
    checkSql(step, [], check)
    check.declared(step.columns, ['columns'])
    return resultOfSql(step)
  },
  inputs: () => ({ ports: [{ ...prose('query'), field: { type: 'any' } }] }),

  arms: null,
  asksApproval: false,
  asksModel: false,
  calls: null,
  effects: sqlEffects,
  history: null,
  holdsSteps: false,
  keeps: null,
  needs: (step) => sqlNeeds(step, []),
  // A database's address cannot read context.
  shares: null,
  tools: null,
})
