import { SHARED } from '../shared-settings.ts'
import type { KindWords } from '../words.ts'

export const sql: KindWords<'sql'> = {
  settings: {
    connection: SHARED.database,
    query: 'One statement. Each reference in it is sent as a bound value.',
    columns: 'The types of a row. A column that may be `null` needs `required: false`.',
    maxRows: SHARED.maxRows,
    idempotent: SHARED.idempotent,
  },
  rules: [
    'Write a reference where a value stands, with no quotes around it, and no `$1` or `?`. It cannot name a table or a column.',
    "Match a list with `id in (<<input.ids>>)`, and search with `like '%' || <<input.q>> || '%'`, or with `concat` on MySQL. An object is sent as JSON.",
    '`count` is the number of rows that were returned or, if the statement returns none, changed. On PostgreSQL, `returning id` gives a new row’s id.',
    'No row is no failure, but reading `rows[0]` then is. Test `count` first, or write `<<step.NAME.rows[0].id ?? null>>`.',
    'The compiler does not know the tables. A wrong name of a table or a column shows only when the statement really runs.',
    'A decimal, and so a `sum` or `avg` of decimals, arrives as text unless `columns` declares it a `number`.',
  ],
  examples: [
    `format: 1
slug: last-order
inputs:
  email: { type: string }
steps:
  - name: find
    kind: sql
    connection: shop
    query: select id, total from orders where email = <<input.email>> order by id desc limit 1
    columns: { id: { type: integer }, total: { type: number } }
  - name: flag
    kind: sql
    if: { left: <<step.find.count>>, op: gt, right: 0 }
    connection: shop
    query: update orders set asked_at = now() where id = <<step.find.rows[0].id>>
outputs:
  total: <<step.find.rows[0].total ?? 0>>`,
  ],
}
