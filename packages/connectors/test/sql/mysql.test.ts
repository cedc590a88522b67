import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import mysql from 'mysql2/promise'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { lacks, startMysql } from '../support/databases.ts'
import { commonTests } from './common.ts'
import { database, failing, failure } from './driver.ts'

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
