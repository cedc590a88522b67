import { once } from 'node:events'
import { chownSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { bindExamples, bindStatement, DEFAULT_LIMITS, mayWrite, readStatement, referenceValue } from '@skein/flow'
import mysql from 'mysql2/promise'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { Drivers } from '../src/connections/index.ts'
import { lacks, startMysql, startPostgres } from './support/databases.ts'
import { freePorts, writeCertificate } from './support/local-servers.ts'

const drivers = new Drivers({ limits: { ...DEFAULT_LIMITS, resultBytes: 200_000 } })
afterAll(() => drivers.close())

const until = (probe) => vi.waitFor(probe, { timeout: 60_000, interval: 20 })
const failure = (promise) =>
  promise.then(
    (result) => expect.unreachable(`It gave ${Object.keys(result)}`),
    ({ code, message, unanswered }) => ({ code, message, unanswered }),
  )
const failing = (code, words = '', unanswered = false) => ({ code, message: expect.stringMatching(words), unanswered })

/** The driver of one kind, on a server that lasts for the enclosing `describe`. */
function database(kind, start) {
  const server = {}
  beforeAll(async () => void Object.assign(server, await start()))
  afterAll(() => server.remove?.())

  async function use(method, query, input = {}, options = {}) {
    const { url = server.url, readOnly = false, maxRows = 1000, columns, types, ...more } = options
    const statement = readStatement(query, kind)
    const bound = types
      ? bindExamples(statement, types)
      : bindStatement(statement, (reference) => referenceValue(reference, { input, steps: new Map() }))
    const request = { ...bound, mayWrite: mayWrite(statement, { readOnly }), maxRows, columns }
    const call = {
      name: 'shop',
      scope: 'org',
      signal: new AbortController().signal,
      allowedHosts: [],
      prepare: (work) => work,
      ...more,
    }
    const driver = await drivers.of(kind)
    if (method === 'test') return driver.test({ url }, call)
    return driver[method]({ url, readOnly }, method === 'call' ? { input: request } : request, call)
  }
  const run = (...args) => use('call', ...args)
  return {
    server,
    run,
    row: async (...args) => (await run(...args)).rows[0],
    detect: (query, types = {}, columns = {}) => use('columns', query, {}, { types, columns }),
    signIn: (url) => use('test', 'select 1', {}, { url }),
  }
}

/** Passes connections on, and drops one as soon as the client has sent `word`. */
async function droppingAfter(word, url) {
  const target = new URL(url)
  const proxy = createServer((client) => {
    const upstream = connect(Number(new URL(url).port), '127.0.0.1')
    for (const socket of [client, upstream]) socket.on('error', () => {})
    upstream.pipe(client).pipe(upstream)
    client.on('data', (chunk) => chunk.includes(word) && client.destroy())
    client.on('close', () => upstream.end())
  }).listen(0, '127.0.0.1')
  await once(proxy, 'listening')
  onTestFinished(() => void proxy.close())
  return Object.assign(target, { port: proxy.address().port, search: 'sslmode=disable' }).href
}

async function stopsOnServer({ run }, sleep, sleepers, options = {}) {
  const stopper = new AbortController()
  const stopped = failure(run(sleep, {}, { ...options, signal: stopper.signal }))
  await until(async () => expect((await run(sleepers)).count).toBe(1))
  stopper.abort()
  expect(await stopped).toEqual(failing('connection-error', 'stopped'))
  await until(async () => expect((await run(sleepers)).count).toBe(0))
}

function commonTests({ server, run, row, detect, signIn }, sql) {
  const count = async (table) => (await row(`select count(*) as n from ${table}`)).n

  test('values are bound, whatever they hold', async () => {
    await run('create table notes (id bigint, note text, done boolean, data json, price decimal(30, 12))')
    const input = {
      id: 9007199254740993n,
      note: "O'Brien\\'); -- $1 ? 🧶",
      done: true,
      data: [{ id: 9007199254740993n }],
      price: '123456789012345678.123456789012',
    }
    const add =
      'insert into notes values (<<input.id>>, <<input.note>>, <<input.done>>, <<input.data>>, <<input.price>>)'
    expect(await run(add, input)).toEqual({ rows: [], count: 1 })
    await run(add, { id: 2, note: null, done: false, data: { a: null }, price: 0.1 })
    const columns = { done: { type: 'boolean' } }
    expect(await run('select * from notes order by id desc limit <<input.n>>;', { n: 5 }, { columns })).toEqual({
      rows: [input, { id: 2, note: null, done: false, data: { a: null }, price: '0.100000000000' }],
      count: 2,
    })
    const ids = async (where, v) =>
      (await run(`select id from notes where ${where} order by id`, { v })).rows.map(({ id }) => id)
    expect(await ids('id in (<<input.v>>)', [input.id, 5])).toEqual([input.id])
    expect(await ids('id in (<<input.v>>)', [])).toEqual([])
    expect(await ids('id not in (<<input.v>>)', [])).toEqual([2, input.id])
    expect(await ids('id in (<<input.v>>)', 2)).toEqual([2])
    expect(await ids('id = <<input.v>>', input.id - 1n)).toEqual([])
    expect(await ids('id < <<input.v>>', 2.5)).toEqual([2])
    expect(await ids('note = <<input.v>>', 0)).toEqual([])
    expect(await ids('note in (<<input.v>>)', [input.note, 'a"b'])).toEqual([input.id])
    expect(await ids('(<<input.v>> is null or id = <<input.v>>)', 2)).toEqual([2])
    expect(await ids('(<<input.v>> is null or id = <<input.v>>)', null)).toEqual([2, input.id])
    expect(await ids("note like concat('%', <<input.v>>, '%')", 'Brien')).toEqual([input.id])
    expect(
      await row('select <<input.a>> as a, <<input.b>> as b, <<input.a>> + <<input.a>> as d', {
        a: 2,
        b: 1.5,
      }),
    ).toEqual({ a: 2, b: 1.5, d: 4 })
    expect((await run('update notes set done = false')).count).toBe(2)
  })

  test('a read-only call changes nothing, whatever came before it', async () => {
    await run('create table kept (id int)')
    const readOnly = (query) => run(query, {}, { readOnly: true })
    for (const query of [
      'insert into kept values (1)',
      'drop table kept',
      'truncate table kept',
      'create table t (a int)',
      ...sql.hiddenWrites,
    ]) {
      await readOnly(sql.switchOff).catch(() => {})
      expect(await failure(readOnly(query)), query).toEqual(failing('sql-error', /read.only/i))
    }
    expect(await count('kept')).toBe(0)
  })

  test('the next call on a session finds nothing of the last', async () => {
    const before = await row(sql.sessionState)
    for (const query of ['create temporary table scratch (id int)', ...sql.changesOfSession]) await run(query)
    expect(await row(sql.sessionState)).toEqual(before)
    expect(await failure(run('select * from scratch'))).toEqual(failing('sql-error', 'scratch'))
  })

  test('a result past a limit fails, however large it would be', async () => {
    const three = 'select 1 as n union select 2 union select 3'
    expect((await run(three, {}, { maxRows: 3 })).count).toBe(3)
    expect(await failure(run(three, {}, { maxRows: 2 }))).toEqual(failing('limit-exceeded', /maxRows \(2\)/))
    expect(await failure(run(sql.endless))).toEqual(failing('limit-exceeded', 'maxRows'))
    expect(await failure(run(sql.endless, {}, { maxRows: 1e9 }))).toEqual(failing('limit-exceeded', 'resultBytes'))
    expect(await failure(run("select repeat('x', 9000000) as x"))).toEqual(failing('limit-exceeded', 'resultBytes'))
  })

  test('declared columns are checked, and a decimal becomes a number only if it stays exact', async () => {
    const declaring = (value, v) => row(`select ${value} as v`, {}, { columns: { v } })
    expect(await declaring('12.50', { type: 'number' })).toEqual({ v: 12.5 })
    expect(await failure(declaring('0.12345678901234567890', { type: 'number' }))).toEqual(
      failing('invalid-output', 'would round'),
    )
    expect(await failure(declaring("'a'", { type: 'integer' }))).toEqual(
      failing('invalid-output', 'v must be an integer'),
    )
    expect(await failure(declaring('null', { type: 'string' }))).toEqual(failing('invalid-output', 'cannot be null'))
    expect(await declaring('null', { type: 'string', required: false })).toEqual({ v: null })
    const columns = { totl: { type: 'any' } }
    expect(await failure(run('select 1 as total where false', {}, { columns }))).toEqual(
      failing('invalid-output', 'no column totl.*total'),
    )
    expect(await failure(run('select 1 as a, 2 as a'))).toEqual(failing('sql-error', 'two columns named a'))
  })

  test('columns are detected without running the statement', async () => {
    await run('create table typed (id bigint not null, total decimal(9, 2), paid boolean, data json, day date)')
    const found = await detect(
      'select * from typed where id in (<<input.v>>) and <<input.v>> is null limit <<input.v>>',
    )
    expect(Object.entries(found).map(([name, { type }]) => `${name} ${type}`)).toEqual([
      'id integer',
      'total string',
      `paid ${sql.boolean}`,
      'data any',
      'day string',
    ])
    expect(await detect('insert into typed (id) values (1)')).toEqual({})
    expect(await detect('drop table typed')).toEqual({})
    expect(await count('typed')).toBe(0)
  })

  test('detected columns fit every value of the references, and keep a declared type that suits', async () => {
    await run('create table lines_sold (qty int, total decimal(9, 2), note text)')
    await run("insert into lines_sold values (3, 12.5, 'a')")
    const query = `select qty * <<input.rate>> as cost, qty * <<input.n>> as pieces, qty + <<input.any>> as more,
      <<input.rate>> as rate, total, note from lines_sold where note <> <<input.any>> limit <<input.limit>>`
    const types = { '<<input.rate>>': 'number', '<<input.n>>': 'integer', '<<input.limit>>': 'number' }
    const columns = await detect(query, types, { total: { type: 'number' }, note: { type: 'number' } })
    const rowWith = (rate) => row(query, { rate, n: 2, any: rate, limit: 1 }, { columns })
    const same = { pieces: 6, total: 12.5, note: 'a' }
    expect(columns.pieces.type).toBe('integer')
    expect(await rowWith(1.19)).toEqual({
      ...same,
      cost: expect.stringMatching(/^3\.570*$/),
      more: expect.stringMatching(/^4\.190*$/),
      rate: 1.19,
    })
    expect(await rowWith(2)).toEqual({ ...same, cost: '6', more: '5', rate: 2 })
  })

  test('a write is told to have left only once it is about to', async () => {
    await run('create table held (id int)')
    const stopper = new AbortController()
    const holders = Array.from({ length: 5 }, () => failure(run(sql.sleep, {}, { signal: stopper.signal })))
    await until(async () => expect((await run(sql.sleepers, {}, { scope: 'another' })).count).toBe(5))
    const hasLeft = vi.fn()
    const added = run('insert into held values (1)', {}, { prepare: (work) => work.then(hasLeft) })
    await run(sql.sleepers, {}, { scope: 'another' })
    expect(hasLeft).not.toHaveBeenCalled()
    stopper.abort()
    await Promise.all([...holders, added])
    expect(hasLeft).toHaveBeenCalledOnce()
    await until(async () => expect((await run(sql.sleepers)).count).toBe(0))
  })

  test('a statement is cancelled on the server when its call is stopped or silent', async () => {
    await stopsOnServer({ run }, sql.sleep, sql.sleepers)
    expect(await failure(run(sql.sleep, {}, { silenceMs: 100 }))).toEqual(failing('connection-error', 'silent'))
    await until(async () => expect((await run(sql.sleepers)).count).toBe(0))
  })

  test('a write is unanswered only if it left and no answer came', async () => {
    await run('create table sent (id int primary key, note text)')
    const add = (id, url) =>
      run('insert into sent values (<<input.id>>, <<input.note>>)', { id, note: 'a-note' }, { url })
    const lostAfter = async (word, id) => failure(add(id, await droppingAfter(word, server.url)))
    expect(await lostAfter('insert', 1)).toEqual(failing('connection-error'))
    expect(await lostAfter('a-note', 2)).toEqual(failing('connection-error', 'No answer', true))
    expect(await lostAfter('commit', 3)).toEqual(failing('connection-error', 'No answer', true))
    await add(4)
    expect(await failure(add(4))).toEqual(failing('sql-error', /duplicate/i))
    const nowhere = Object.assign(new URL(server.url), { port: (await freePorts(1))[0] }).href
    expect(await failure(add(5, nowhere))).toEqual(failing('connection-error', 'refused'))
  })

  test('many calls share five sessions, and one that the server ended is replaced', async () => {
    const ids = await Promise.all(Array.from({ length: 30 }, async () => (await row(sql.sessionState)).id))
    expect(new Set(ids).size).toBeLessThanOrEqual(5)
    for (const id of new Set(ids)) await run(sql.end(id), {}, { scope: 'another' })
    expect(ids).not.toContain((await row(sql.sessionState)).id)
  })

  test("another client's options are ignored", async () => {
    expect((await signIn(`${server.url}?charset=utf8mb4&pgbouncer=true&connection_limit=1`)).isVerified).toBe(true)
  })

  test('an address reaches its own host alone, and no file', async () => {
    expect(await failure(run('select 1', {}, { allowedHosts: [['db.example']] }))).toEqual(failing('host-not-allowed'))
    for (const option of ['host=db.example', 'socketPath=socket', 'sslrootcert=ca.pem', 'multipleStatements=true'])
      expect(await failure(signIn(`${server.url}?${option}`))).toEqual(
        failing('connection-error', option.split('=')[0]),
      )
    const stranger = Object.assign(new URL(server.url), { username: 'stranger' }).href
    expect(await failure(signIn(stranger))).toEqual(failing('connection-error', 'refused to sign in'))
  })
}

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

describe.skipIf(lacks('mysqld'))('MySQL', () => {
  const db = database('mysql', startMysql)
  const { server, run, row, detect, signIn } = db
  beforeAll(() => run('create role helper').then(() => run('grant helper to root@localhost')))
  commonTests(db, {
    hiddenWrites: ['with x as (select 1) delete from kept', 'alter table kept add note text'],
    boolean: 'integer',
    switchOff: 'set session transaction_read_only = off',
    sessionState:
      "select connection_id() as id, @a as a, is_free_lock('one') as free, current_role() as role, database() as db",
    changesOfSession: ['set @a = 1', "select get_lock('one', 0)", 'set role helper'],
    endless:
      'select a.id from information_schema.collations a, information_schema.collations b, information_schema.collations c',
    sleep: 'select sleep(600)',
    sleepers: "select id from information_schema.processlist where state = 'User sleep'",
    end: (id) => `kill ${id}`,
  })

  test('numbers and times arrive exactly, and can be sent back', async () => {
    await run(
      'create table exact (id serial, big bigint unsigned, f float, bits bit(9), bytes blob, day date, local datetime(6), at timestamp(6), took time(3))',
    )
    const input = {
      big: 18446744073709551615n,
      f: 0.1,
      bits: 257,
      bytes: 'AP8=',
      day: '2024-03-01',
      local: '2024-03-01T01:02:03.000001',
      at: '2024-03-01T01:02:03.123456Z',
      took: '-100:02:03.500',
    }
    const values = Object.keys(input).map((name) =>
      name === 'bytes' ? 'from_base64(<<input.bytes>>)' : `<<input.${name}>>`,
    )
    const columns = { insertId: { type: 'integer' } }
    expect(await run(`insert into exact values (default, ${values})`, input, { columns })).toEqual({
      rows: [{ insertId: 1 }],
      count: 1,
    })
    expect(await row('select * from exact where at = <<input.at>>', input)).toEqual({ id: 1, ...input })
  })

  test('booleans and objects stay what they are within JSON, and a text column is compared as text', async () => {
    await run('create table o (name text, qty int, level tinyint(1), meta json)')
    await run(`insert into o values ('Ann', 3, 3, '{"t": true}')`)
    const input = { yes: true, no: false, object: { a: [1] }, zero: 0, text: '%Y' }
    const selected = async (written) => (await row(`select ${written} as v from o`, input)).v
    expect(
      await selected("json_set(meta, '$.t', <<input.no>>, '$.o', <<input.object>>, '$.s', <<input.text>>)"),
    ).toEqual({ t: false, o: input.object, s: '%Y' })
    expect(await selected("json_object('t', <<input.yes>>, 'o', <<input.object>>)")).toEqual({
      t: true,
      o: input.object,
    })
    expect(await selected("meta->'$.t' = <<input.yes>> and if(<<input.yes>>, 1, 0) = 1")).toBe(1)
    for (const written of [
      '(name, qty) = (<<input.zero>>, 3)',
      'not (<<input.zero>>, 3) <> (name, qty)',
      '(name, qty) in ((<<input.zero>>, 3), (<<input.zero>>, 4))',
      "name in (<<input.zero>>, 'Bo')",
    ])
      expect(await selected(written), written).toBe(0)
    expect(await row('select level from o', {}, { columns: await detect('select level from o') })).toEqual({ level: 3 })
    const grouped = 'select concat(name, <<input.text>>) from o group by concat(name, <<input.text>>)'
    expect(await failure(run(grouped, input))).toEqual(failing('sql-error', 'Name the expression with AS'))
  })

  test('a failed write is unanswered unless its rollback is certain', async () => {
    await run('create table log (id int)')
    await run('create table plain (id int primary key) engine = MyISAM')
    const root = await mysql.createConnection(server.url)
    onTestFinished(() => root.end())
    const raise = "signal sqlstate '45000' set message_text = 'Sold out'"
    async function calling(body, options = {}) {
      await root.query('drop procedure if exists p')
      await root.query(`create procedure p() begin insert into log values (1); ${body}; end`)
      return failure(run('call p()', {}, options))
    }
    const unsure = (code) => failing(code, 'may not have been rolled back', true)

    expect(await calling(raise)).toEqual(failing('sql-error', 'Sold out'))
    expect(await failure(run('insert into log values (1)', {}, { columns: { a: { type: 'any' } } }))).toEqual(
      failing('invalid-output'),
    )
    expect((await run('select * from log')).count).toBe(0)

    expect(await calling(`commit; ${raise}`)).toEqual(unsure('sql-error'))
    expect(await calling(`commit; start transaction; ${raise}`)).toEqual(unsure('sql-error'))
    expect(await calling(`insert into plain values (9); ${raise}`)).toEqual(unsure('sql-error'))
    expect(await calling('commit; select 1; select 2')).toEqual(unsure('sql-error'))
    expect(await calling('commit; select 1 union select 2', { maxRows: 1 })).toEqual(unsure('limit-exceeded'))
    expect(await calling('commit', { columns: { a: { type: 'any' } } })).toEqual(unsure('invalid-output'))
    expect(await failure(run('insert into plain values (1), (1)'))).toEqual(unsure('sql-error'))
  })

  test('no local file is read', async () => {
    const load = `load data local infile '${join(server.data, 'ca.pem')}' into table notes`
    expect(await failure(run(load))).toEqual(failing('sql-error'))
  })

  test('TLS checks as much as the address asks for, and a password may hold any character', async () => {
    await run("create user clerk identified by 'p@ss/ö'")
    const url = `mysql://clerk:${encodeURIComponent('p@ss/ö')}@${new URL(server.url).host}`
    const ca = `ssl-ca=${encodeURIComponent(readFileSync(join(server.data, 'ca.pem'), 'utf8'))}`
    expect((await signIn(url)).message).toMatch(/^Signed in to MySQL \d\S* as clerk@%, over TLS, without checking/)
    expect((await signIn(`${url}?ssl-mode=DISABLED`)).message).toMatch(/without TLS$/)
    expect((await signIn(`${url}?ssl-mode=VERIFY_CA&${ca}`)).message).toMatch(/over TLS$/)
    expect(await failure(signIn(`${url}?ssl-mode=VERIFY_IDENTITY&${ca}`))).toEqual(
      failing('connection-error', /IP: 127\.0\.0\.1/),
    )
    expect(await failure(signIn(`${url}?ssl-mode=VERIFY_CA`))).toEqual(failing('connection-error', 'certificate'))
  })
})
