import { chownSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { lacks, startPostgres } from '../support/databases.ts'
import { writeCertificate } from '../support/local-servers.ts'
import { commonTests, stopsOnServer } from './common.ts'
import { database, failing, failure, until } from './driver.ts'

describe.skipIf(lacks('initdb'))('PostgreSQL', () => {
  const SLEEPERS = "select pid from pg_stat_activity where wait_event = 'PgSleep'"
  const db = database('postgres', startPostgres)
  const { server, run, row, detect, signIn } = db
  commonTests(db, {
    hiddenWrites: [
      'with x as (insert into kept values (1) returning id) select * from x',
      'select * into copy from kept',
    ],
    boolean: 'boolean',
    switchOff: "select set_config('default_transaction_read_only', 'off', false)",
    sessionState:
      "select pg_backend_pid() as id, current_setting('search_path') as path, (select count(*) from pg_locks where locktype = 'advisory') as locks",
    changesOfSession: ['set search_path = other, public', 'select pg_advisory_lock(1)'],
    endless: 'select generate_series(1, 10000000000) as n',
    sleep: 'select pg_sleep(600)',
    sleepers: SLEEPERS,
    end: (id) => `select pg_terminate_backend(${id}, 60000)`,
  })

  test('numbers and times arrive exactly, also within arrays and JSON', async () => {
    await run("create type mood as enum ('glad', 'a,b')")
    await run('create domain amount as bigint')
    const cases = [
      ["timestamptz '2024-03-01 01:02:03.123456+05:30'", '2024-02-29T19:32:03.123456Z'],
      ["timestamp '2024-03-01 01:02:03.000001'", '2024-03-01T01:02:03.000001'],
      ["date '2024-03-01'", '2024-03-01'],
      ["timestamp 'infinity'", 'infinity'],
      ["interval '1 day 2 hours'", 'P1DT2H'],
      ["'NaN'::float8", 'NaN'],
      ['0.1::float4', 0.1],
      ["'\\x00ff'::bytea", 'AP8='],
      [
        "'{{1,2},{9007199254740993,NULL}}'::bigint[]",
        [
          [1, 2],
          [9007199254740993n, null],
        ],
      ],
      ['array[9007199254740993::amount]', [9007199254740993n]],
      ["array['a,b'::mood]", ['a,b']],
      ['array[1.10]', ['1.10']],
      [
        `'[9007199254740993, 1.10, 0.12345678901234567890, "1.5"]'::jsonb`,
        [9007199254740993n, 1.1, '0.12345678901234567890', '1.5'],
      ],
      [`'{"a": 1}'::jsonb ? 'a' and 1 << 2 = 4`, true],
    ]
    const url = `${server.url}?options=${encodeURIComponent('-c timezone=Asia/Kathmandu -c datestyle=german')}`
    for (const [written, v] of cases) expect(await row(`select ${written} as v`, {}, { url })).toEqual({ v })
    const lists = { moods: ['a,b', null], objects: [{ a: '"\\' }, 'text'] }
    expect(await row('select <<input.moods>>::mood[] as moods, <<input.objects>>::jsonb[] as objects', lists)).toEqual(
      lists,
    )
  })

  describe('with a table of orders', () => {
    beforeAll(async () => {
      await run('create table o (id bigint primary key, zip varchar(5), qty smallint, d date, meta jsonb, ok boolean)')
      await run(`insert into o values (1, '1000', 3, current_date, '{"n": 1000, "l": [7], "t": true}', true)`)
    })
    const input = { a: 1000, b: 50, half: 1.5, zero: 0, yes: true, no: false, big: 2n ** 40n, unit: 'month' }
    const filled = (query) => query.replace(/:(?<!::)([a-z]+)/g, '<<input.$1>>')

    test.each([
      [':a <= :b', false],
      [':a = :a + 0.0 and :big > :b and :no < :yes', true],
      ['least(:a, :b)', 50],
      ['(select min(x) from (values (:a), (:b)) v(x))', 50],
      ['d > current_date - :b and d < current_date + :b', true],
      ['coalesce(:half, 0)', '1.5'],
      ['sum(case when ok then :a else :b end)', 1000],
      ['qty < :big and qty > :half', true],
      ["meta->'l'->:zero", 7],
      ["jsonb_build_object('a', :a, 'yes', :yes)", { a: 1000, yes: true }],
      ["zip = :a and least(:a, :b) = 50 and meta->>'n' = :a and meta->'t' = :yes", true],
      ['lpad(:b, :b / 10, :zero) || :a', '000501000'],
      ['zip in (:b, :zero, :a) and (zip, zip) = (:a, :a) and least(:a, :b) = 50', true],
      [':a::jsonb', 1000],
    ])('%s is %s', async (written, v) => {
      expect(await row(`select ${filled(written)} as v from o`, input)).toEqual({ v })
    })

    test.each(["meta->>'n' > :b", 'least(:a, :b) = zip', 'now() + :b > now()'])('%s is refused', async (written) => {
      expect(await failure(run(`select ${filled(written)} from o`, input))).toEqual(
        failing('sql-error', 'operator does not exist'),
      )
    })

    test('numbers guard a write, go into any column, and use an index', async () => {
      expect((await run(filled('update o set qty = 0 where :a <= :b'), input)).count).toBe(0)
      const add = filled('insert into o (id, zip, qty, meta) values (:b, :b, :b, :b) returning zip, qty, meta')
      expect(await row(add, input)).toEqual({ zip: '50', qty: 50, meta: 50 })
      await run(filled('delete from o where zip = :b'), input)
      const url = `${server.url}?options=-c enable_seqscan=off`
      expect((await row(filled('explain select * from o where id = :a'), input, { url }))['QUERY PLAN']).toMatch(
        /^Index Scan/,
      )
    })

    test('an expression with a reference can be grouped by', async () => {
      const grouped =
        'select date_trunc(:unit, d) as at, qty + :b as n from o where zip = :a group by date_trunc(:unit, d), qty + :b'
      expect(await row(filled(grouped), input)).toMatchObject({ n: 53 })
      expect(await row(filled('select distinct qty + :b as n from o order by qty + :b'), input)).toEqual({ n: 53 })
      expect(await detect(filled('select d - :b as day from o'), { '<<input.b>>': 'number' })).toMatchObject({
        day: { type: 'string' },
      })
    })

    test('a failure outside a transaction may have left something', async () => {
      const index = 'create unique index concurrently on o ((1 / (qty - 3)))'
      expect(await failure(run(index))).toEqual(
        failing('sql-error', 'division by zero.*may not have been rolled back', true),
      )
    })
  })

  test('the option schema is where tables are looked for', async () => {
    await run('create schema "Shop"')
    const url = `${server.url}?schema=Shop`
    await run('create table stock (id int)', {}, { url })
    await run('vacuum stock', {}, { url })
    expect((await run('select * from "Shop".stock')).count).toBe(0)
  })

  test('a write whose rows are refused is rolled back', async () => {
    await run('create table many (id int)')
    const add = 'insert into many select generate_series(1, 3) returning id'
    expect(await detect(add)).toEqual({ id: { type: 'integer', required: false } })
    expect(await failure(run(add, {}, { maxRows: 2 }))).toEqual(failing('limit-exceeded'))
    expect(await failure(run(add, {}, { columns: { id: { type: 'boolean' } } }))).toEqual(failing('invalid-output'))
    expect(await run('vacuum many')).toEqual({ rows: [], count: 0 })
    expect((await run('select * from many')).count).toBe(0)
  })

  test("the server's own PG variables are not read, and TLS that is required is not given up", async () => {
    vi.stubEnv('PGOPTIONS', '-c search_path=elsewhere')
    vi.stubEnv('PGSSLMODE', 'require')
    expect((await row('show search_path', {}, { scope: 'new' })).search_path).toBe('"$user", public')
    expect((await signIn()).message).toMatch(/^Signed in to PostgreSQL \d+\S* as skein, without TLS$/)
    expect(await failure(signIn(`${server.url}?sslmode=require`))).toEqual(failing('connection-error', 'offers no TLS'))
  })

  test('TLS checks as much as the address asks for, and a password comes from the address alone', async () => {
    const folder = (await row('show data_directory')).data_directory
    const [certificate, key, rules] = ['server.crt', 'server.key', 'pg_hba.conf'].map((name) => join(folder, name))
    writeCertificate(certificate, key)
    chownSync(key, statSync(folder).uid, statSync(folder).gid)
    writeFileSync(rules, 'host all skein all trust\nhost all clerk all scram-sha-256\n')
    for (const query of [
      "create role clerk login password 'p@ss'",
      'alter system set ssl = on',
      'select pg_reload_conf()',
    ])
      await run(query)
    const as = (login, options = '') => `${server.url.replace('skein', login)}?${options}`
    const ca = `sslmode=verify-full&sslrootcert=${encodeURIComponent(readFileSync(certificate, 'utf8'))}`
    const url = as('clerk:p%40ss', `${ca}&channel_binding=require`)
    expect((await until(() => signIn(url))).message).toMatch(/as clerk, over TLS$/)
    expect((await signIn()).message).toMatch(/over TLS, without checking/)
    expect(await failure(signIn(as('skein', 'sslmode=verify-full')))).toEqual(
      failing('connection-error', 'certificate'),
    )
    expect(await failure(signIn(as('skein', 'channel_binding=require')))).toEqual(
      failing('connection-error', 'channel binding'),
    )
    vi.stubEnv('PGPASSWORD', 'p@ss')
    expect(await failure(signIn(as('clerk')))).toEqual(failing('connection-error', 'the url has none'))
    await stopsOnServer(db, 'select pg_sleep(600)', SLEEPERS, { url })
  })
})
