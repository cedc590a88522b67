import { describe, expect, test } from 'vitest'
import { ungroup } from '../src/edit/index.ts'
import {
  bindStatement,
  Compiler,
  effectsOf,
  readLiteralStatement,
  readStatement,
  sqlOf,
  statementIn,
} from '../src/index.ts'

const database = (dialect, readOnly = false) => ({
  kind: dialect,
  database: { dialect, readOnly },
  operations: {},
  lacks: {},
})
const connections = {
  postgres: database('postgres'),
  mysql: database('mysql'),
  replica: database('postgres', true),
  mail: { kind: 'smtp', operations: {}, lacks: {} },
}
const compiler = new Compiler({ agents: [], models: ['m'], knowledge: [], mcpServers: [], connections })
const sql = (connection, query, more = {}) => ({ name: 'find', kind: 'sql', connection, query, ...more })
const agentOf = (steps, outputs = {}) => ({ format: 1, slug: 'a', inputs: { x: { type: 'string' } }, steps, outputs })
const problemsOf = (step, outputs?) => compiler.check(agentOf([step], outputs)).problems
const codesOf = (...args) => problemsOf(...args).map(({ code }) => code)

describe('a statement', () => {
  test.each([
    ['postgres', `select 'it''s; $1', E'\\';', $a$ ' $$ ; $a$, "a;""b", a$1 /* /* ; */ ' */ -- ?;'\n, <<input.x>>;`],
    ['postgres', `select '\\', data ? 'a', data ?| array['b'], 1 << 2, a \\<< index, '{{1,2},{3,4}}', '\\{{item}}'`],
    ['postgres', `select <<input.x ?? "it's; --">>, <<secret.KEY>>, <<context.user>>`],
    [
      'postgres',
      'select extract(year from <<input.x>>::date) where a is distinct from <<input.x>> order by <<input.x>> <-> b',
    ],
    ['mysql', "select 'it\\'s?', \"a;\", `b``?`, 1--1, $1 /* ? */ # ';\n -- ?\n, <<input.x>>; -- done"],
  ])('on %s may be %s', (connection, query) => {
    expect(problemsOf(sql(connection, query))).toEqual([])
  })

  test.each([
    ['postgres', 'select 1; select 2', 'one statement'],
    ['postgres', "select '\\'; select 2 --'", 'one statement'],
    ['mysql', 'select 1 /* /* */; select 2', 'one statement'],
    ['postgres', 'select $1', 'has no value'],
    ['mysql', 'select ?', 'has no value'],
    ['postgres', "select 'a", 'never closed'],
    ['mysql', 'select 1 /*! into outfile "a" */', 'MySQL runs'],
    ['postgres', '/* now */ COMMIT', 'transaction of its own'],
    ['mysql', 'set @@session.autocommit = 1', 'transaction of its own'],
    ['postgres', 'set session characteristics as transaction read write', 'transaction of its own'],
    ['postgres', 'copy t to stdout', 'COPY'],
    ['postgres', ' -- nothing', 'Write the statement'],
    ['postgres', '<<input.x>>', 'cannot be the statement'],
    ['postgres', 'select $$ <<input.x>> $$', 'within quotes'],
    ['postgres', 'select 1 -- <<input.x>>', 'in a comment'],
    ['mysql', 'select `<<input.x>>`', 'cannot name'],
    ['postgres', 'select * from <<input.x>>', 'cannot name'],
    ['postgres', 'select * from orders_<<input.x>>', 'cannot name'],
    ['mysql', 'select * from t order by <<input.x>> desc', 'cannot name'],
    ['postgres', 'select now() - interval <<input.x>>', 'Write <<input.x>>::interval'],
    ['mail', 'select 1', 'not a database'],
  ])('on %s cannot be %s', (connection, query, cause) => {
    expect(problemsOf(sql(connection, query))).toMatchObject([
      { severity: 'error', message: expect.stringContaining(cause) },
    ])
  })

  test.each([
    ['postgres', "'<<input.x>>'", '<<input.x>>'],
    ['postgres', "'%<<input.x>>''s'", "('%' || <<input.x>> || '''s')"],
    ['postgres', "interval '<<input.x>> days'", "(<<input.x>> || ' days')::interval"],
    ['postgres', 'DATE <<input.x>>', '<<input.x>>::date'],
    ['mysql', "'{{input.x}}%'", "concat({{input.x}}, '%')"],
  ])('on %s with %s is mended', (connection, written, mended) => {
    const [{ fix }] = problemsOf(sql(connection, `select ${written}`))
    expect(fix).toEqual({ range: [7, 7 + written.length], text: mended })
    expect(problemsOf(sql(connection, `select ${mended}`))).toEqual([])
  })

  test('holds a placeholder for each value, and a model writes no references', () => {
    const query = "select '\\<<input.x>>' where a NOT IN (<<input.x>>) limit<<input.x>>"
    const textOf = (statement) =>
      sqlOf(
        bindStatement(statement, () => ['a', 'b']),
        () => '?',
      ).replace(/ +/g, ' ')
    expect(textOf(readStatement(query, 'postgres'))).toBe("select '<<input.x>>' where a <> all( ? ) limit ? ")
    expect(textOf(readStatement(query, 'mysql'))).toBe("select '<<input.x>>' where a NOT IN ( ? , ? ) limit ? ")
    expect(readLiteralStatement("select '<<secret.KEY>>'", 'mysql')).toMatchObject({ holes: [], faults: [] })
  })

  test('has a longest length, whoever writes it, and is read once', () => {
    const ofLength = (length) => 'select 1'.padEnd(length)
    expect(codesOf(sql('mysql', ofLength(100_000)))).toEqual([])
    expect(codesOf(sql('mysql', ofLength(100_001)))).toEqual(['limit-exceeded'])
    expect(readLiteralStatement(ofLength(100_001), 'mysql').faults).toMatchObject([{ code: 'limit-exceeded' }])
    const step = sql('mysql', 'select ?')
    expect(statementIn(step, 'mysql')).toBe(statementIn(step, 'mysql'))
    expect(statementIn(step, 'postgres').faults).toEqual([])
  })

  test('keeps its reference when the group that it reads is dissolved', () => {
    const inner = { name: 'one', kind: 'transform', value: { v: 1 } }
    const group = { name: 'made', kind: 'group', steps: [inner], outputs: { text: 'No. <<step.one.v>>' } }
    const reader = sql('postgres', 'select <<step.made.text>>')
    expect(ungroup(agentOf([group, reader]), 'made').document.steps.at(-1)).toEqual(reader)
  })
})

test.each([
  ['postgres', "(SELECT count(*), 'update', lower(a)::numeric(9, 2) from t as u(a) where b in (1))", false],
  ['postgres', 'with recursive r(n) as (values (1)) select share, updated from r -- delete', false],
  ['postgres', 'with t(a) as (select 1), u(b) as (values (2)), v(c) as materialized (table t) select * from u', false],
  ['postgres', 'select * from generate_series(1, 2) t(g), (values (1)) v(x), unnest(a) with ordinality u(b, n)', false],
  ['postgres', 'select distinct on (a) refund(a) from t', true],
  ['postgres', 'select a, refund(a) as b from t', true],
  ['postgres', 'select * from t, refund(1) as (id int)', true],
  ['mysql', 'show create table t', false],
  ['postgres', 'with gone as (delete from t returning *) select * from gone', true],
  ['postgres', 'select * into copy from t', true],
  ['postgres', 'select * from t for update', true],
  ['postgres', 'select * from t for key share', true],
  ['postgres', 'explain (analyze) select 1', true],
  ['postgres', "select nextval /* */ ('ids')", true],
  ['postgres', 'select mine.count(1)', true],
  ['postgres', 'select "count"(1)', true],
  ['mysql', "select 1.0into outfile 'a'", true],
  ['mysql', 'call report()', true],
  ['replica', 'select refund(1)', false],
  ['unknown', 'select 1', true],
])('on %s, whether %s may write is %s', (connection, query, writes) => {
  const effect = { description: `SQL on ${connection}`, isSentOnce: true }
  expect(effectsOf(sql(connection, query), connections)).toMatchObject(writes ? [effect] : [])
})

test.each(['delete from t', 'with x as (update t set a = 1) select 1', 'with x as (select 1) delete from t'])(
  '%s on a read-only connection is warned of',
  (query) => {
    expect(problemsOf(sql('replica', query))).toMatchObject([{ code: 'invalid-sql', severity: 'warning' }])
  },
)

test('columns type the rows', () => {
  const typed = sql('postgres', 'select total from t', { columns: { total: { type: 'number' } } })
  expect(codesOf(typed, { v: '<<step.find.rows[0].total>>' })).toEqual([])
  expect(codesOf(typed, { v: '<<step.find.rows[0].totl>>' })).toEqual(['unknown-field'])
  expect(codesOf(sql('postgres', 'select 1'), { v: '<<step.find.rows[0].any>>' })).toEqual([])
})

test('a model may write the statement only where it can do no harm unasked', () => {
  const withTool = (tool) =>
    codesOf({ name: 'ask', kind: 'llm', model: 'm', prompt: 'Go', tools: [{ kind: 'sql', ...tool }] })
  const sometimes = { if: { left: '<<arg.query>>', op: 'contains', right: 'delete' } }
  expect(withTool({ connection: 'replica' })).toEqual([])
  expect(withTool({ connection: 'postgres', approval: { message: 'Run <<arg.query>>?' } })).toEqual([])
  expect(withTool({ connection: 'postgres' })).toEqual(['missing-input'])
  expect(withTool({ connection: 'postgres', approval: sometimes })).toEqual(['missing-input'])
  expect(withTool({ connection: 'postgres', query: 'select <<arg.id>>' })).toEqual(['unknown-field'])
})
