/**
 * Fills a table with `count` copies of one of its rows, in one statement that both databases take. `where` finds that
 * row, as `t`. `changes` has SQL for the columns that differ, in which `i` counts from 1.
 */
export async function copyRows(query, table, where, count, changes) {
  const original = `SELECT * FROM "${table}" t WHERE ${where} LIMIT 1`
  const [row] = await query(original)
  if (!row) throw new Error(`${table} has no row to copy where ${where}`)
  const columns = Object.keys(row)
  await query(`
    INSERT INTO "${table}" (${columns.map((name) => `"${name}"`)})
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
    SELECT ${columns.map((name) => changes[name] ?? `t."${name}"`)} FROM (${original}) t, n`)
}
