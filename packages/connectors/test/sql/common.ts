// What must hold on every database.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { freePorts } from '../support/local-servers.ts'
import { failing, failure, until } from './driver.ts'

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

export async function stopsOnServer({ run }, sleep, sleepers, options = {}) {
  const stopper = new AbortController()
  const stopped = failure(run(sleep, {}, { ...options, signal: stopper.signal }))
  await until(async () => expect((await run(sleepers)).count).toBe(1))
  stopper.abort()
  expect(await stopped).toEqual(failing('connection-error', 'stopped'))
  await until(async () => expect((await run(sleepers)).count).toBe(0))
}

export function commonTests({ server, run, row, detect, signIn }, sql) {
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
