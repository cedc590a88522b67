import { once } from 'node:events'
import { createServer } from 'node:net'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { lacks, startPostgres } from '../../../packages/connectors/test/support/databases.ts'
import { evalsOf } from './support/evals.ts'
import { agent, startSkein } from './support/index.ts'
import { addModel, assistant } from './support/models.ts'
import { runsOf } from './support/runs.ts'

describe.skipIf(lacks('initdb'))('with a database', () => {
  let skein
  let postgres
  const sql = (name, query, more = {}) => ({ name, kind: 'sql', connection: 'shop', query, ...more })
  async function run(document, input = {}, more = {}) {
    await skein.deploy(document)
    return runsOf(skein).execute(document, input, more)
  }
  const rowsOf = async (query) =>
    (await run(agent({ steps: [sql('q', query)], outputs: { v: '<<step.q.rows>>' } }))).output.v

  beforeAll(async () => {
    ;[skein, postgres] = await Promise.all([startSkein(), startPostgres()])
    await skein.ok('PUT', '/connections/shop', { kind: 'postgres', url: postgres.url })
    await skein.ok('PUT', '/connections/replica', { kind: 'postgres', url: postgres.url, readOnly: true })
    await rowsOf('create table notes (id serial, note text)')
  })
  afterAll(() => Promise.all([skein.stop(), postgres.remove()]))

  test('the trace shows values apart from their statement, and a secret nowhere', async () => {
    await skein.ok('PUT', '/secrets/KEY', { value: 'a-long-enough-key' })
    const query = 'select <<input.note | upper>> as note, length(<<secret.KEY>>) as n, <<secret.KEY>> as key'
    const inputs = { note: { type: 'string' } }
    const { id, output } = await run(
      agent({ inputs, steps: [sql('q', query)], outputs: { v: '<<step.q.rows[0]>>' } }),
      { note: "it's" },
    )
    expect(output.v).toEqual({ note: "IT'S", n: 17, key: '[secret KEY]' })
    const trace = JSON.stringify(await skein.ok('GET', `/runs/${id}/trace`))
    expect(trace).toContain(
      JSON.stringify({ query, values: { 'input.note | upper': "IT'S", 'secret.KEY': '[secret KEY]' } }),
    )
    expect(trace).not.toContain('a-long-enough-key')
  })

  test('a replay lists the write alone, and an evaluation supplies it', async () => {
    const steps = [
      sql('look', "select 'once' as v"),
      sql('add', 'insert into notes (note) values (<<step.look.rows[0].v>>)'),
    ]
    const target = agent({ steps, outputs: { v: '<<step.add.count>>' } })
    const { id } = await run(target)
    const { effects } = await skein.trpc.replay.preview.query({ runId: id, from: ['look'] })
    expect(effects).toMatchObject([{ path: ['add'], description: 'SQL on shop' }])
    await evalsOf(skein).put(target, [{ input: {}, expected: { v: 7 }, effects: { add: { rows: [], count: 7 } } }])
    expect(await evalsOf(skein).evaluate(target)).toMatchObject({ passed: 1 })
    expect(await rowsOf("select note from notes where note = 'once'")).toHaveLength(1)
  })

  test('a write whose answer is lost is not tried again', async () => {
    await rowsOf('create sequence tries')
    const query = "select nextval('tries'), pg_terminate_backend(pg_backend_pid()), pg_sleep(600)"
    const { error } = await run(agent({ steps: [sql('lost', query, { retry: { attempts: 3 } })] }))
    expect(error.message).toContain('No answer came')
    expect(await rowsOf('select last_value, is_called from tries')).toEqual([{ last_value: 1, is_called: true }])
  })

  test('a write that times out before it leaves needs no settling', async () => {
    const silent = createServer((socket) => socket.on('error', () => {}).resume()).listen(0, '127.0.0.1')
    await once(silent, 'listening')
    onTestFinished(() => void silent.close())
    const url = `postgres://skein@127.0.0.1:${silent.address().port}/shop?connect_timeout=600`
    await skein.ok('PUT', '/connections/silent', { kind: 'postgres', url })
    const settings = { connection: 'silent', timeoutMs: 200 }
    const { id, error } = await run(agent({ steps: [sql('add', 'delete from notes', settings)] }))
    expect(error.code).toBe('timeout')
    expect((await skein.trpc.replay.preview.query({ runId: id })).unanswered).toEqual([])
  })

  test('a connection cannot change so that a live statement must fail', async () => {
    const put = (settings) =>
      skein.api('PUT', '/connections/till', { kind: 'postgres', url: postgres.url, ...settings })
    const broken = (words) => ({
      status: 409,
      body: { code: 'breaks-caller', detail: expect.stringContaining(words) },
    })
    const adding = (connection) => agent({ steps: [sql('add', 'insert into notes default values', { connection })] })
    await put()
    await skein.deploy(adding('till'))
    expect(await put({ readOnly: true })).toMatchObject(broken('till is read-only'))
    expect(await put({ kind: 'mysql', url: 'mysql://a@127.0.0.1/shop' })).toMatchObject(
      broken('written for PostgreSQL'),
    )

    await skein.ok('PUT', '/connections/archive', { kind: 'postgres', url: postgres.url, readOnly: true })
    expect((await run(adding('archive'))).error.message).toContain('archive is read-only')
    await skein.ok('PUT', '/connections/archive', { kind: 'postgres', url: `${postgres.url}?`, readOnly: true })
  })

  test('the options of an address are judged as it is saved, as far as they are written out', async () => {
    await skein.ok('PUT', '/secrets/MODE', { value: 'verify-full' })
    const put = (options) =>
      skein.api('PUT', '/connections/tuned', { kind: 'postgres', url: `${postgres.url}?${options}` })
    for (const options of ['schema=public&pgbouncer=true&connection_limit=1', 'sslmode=<<secret.MODE>>'])
      expect((await put(options)).status).toBe(200)
    const saved = await put('sslkey=-----BEGIN%20PRIVATE%20KEY-----a')
    await skein.ok('PUT', '/connections/tuned', saved.body.settings)
    for (const options of ['colour=red', 'host=<<secret.MODE>>', 'sslmode=maybe', 'sslrootcert=ca.pem'])
      expect((await put(options)).body).toMatchObject({
        code: 'invalid-input',
        detail: expect.stringContaining(options.split('=')[0]),
      })
  })

  test("a tool binds the model's arguments, or checks the statement that it writes", async () => {
    const calls = [
      ['echo', { text: "'; drop table notes; --" }],
      ['query_replica', { query: "select '<<secret.KEY>>' as v" }],
      ['query_replica', { query: 'select 1; drop table notes' }],
      ['query_replica', { query: 'drop table notes' }],
      ['query_replica', { query: "select nextval('notes_id_seq')" }],
    ]
    const model = await addModel(skein, (_request, nth) => (nth === 1 ? { calls } : { text: 'done' }))
    const tools = [
      {
        kind: 'sql',
        connection: 'shop',
        name: 'echo',
        params: { text: { type: 'string' } },
        query: 'select <<arg.text>> as v',
      },
      { kind: 'sql', connection: 'replica' },
    ]
    await run(assistant(model, { tools }), { task: 'Go' })
    expect(
      model
        .lastSent()
        .filter(({ role }) => role === 'tool')
        .map(({ content }) => content),
    ).toEqual([
      JSON.stringify({ rows: [{ v: calls[0][1].text }], count: 1 }),
      JSON.stringify({ rows: [{ v: '<<secret.KEY>>' }], count: 1 }),
      expect.stringContaining('Only one statement'),
      expect.stringContaining('replica is read-only'),
      expect.stringContaining('in a read-only transaction'),
    ])

    for (const settings of [
      { kind: 'postgres', url: postgres.url },
      { kind: 'smtp', url: 'smtp://127.0.0.1:1', from: 'a@example.com' },
    ])
      expect(await skein.api('PUT', '/connections/replica', settings)).toMatchObject({
        status: 409,
        body: { code: 'breaks-caller' },
      })
  })

  test("whoever approves a model's statement is told whether it may write", async () => {
    const calls = ['select 1', 'with gone as (delete from notes returning id) select 1'].map((query) => [
      'query_shop',
      { query },
    ])
    const tools = [{ kind: 'sql', connection: 'shop', approval: true }]
    const { waitingOn } = await run(assistant(await addModel(skein, () => ({ calls })), { tools }), { task: 'Go' })
    expect(waitingOn.map(({ message }) => message).sort()).toEqual([
      'Allow the call of query_shop? Its statement may change data on shop.',
      'Allow the call of query_shop? Its statement only reads on shop.',
    ])
  })

  test('columns are detected without a write, or the cause is given', async () => {
    const detect = (query) => skein.trpc.connections.columns.mutate({ name: 'shop', query })
    expect(await detect("insert into notes (id, note) values (<<input.id>>, 'detected') returning id")).toEqual({
      id: { type: 'integer', required: false },
    })
    expect(await rowsOf("select 1 from notes where note = 'detected'")).toEqual([])
    await expect(detect('select nope from notes')).rejects.toThrow('column "nope" does not exist')
    await expect(detect('select 1'.padEnd(100_001))).rejects.toThrow('at most 100,000 characters')
    await expect(detect('select 1; delete from notes')).rejects.toThrow('Only one statement')
  })
})
