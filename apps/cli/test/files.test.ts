import { expect, onTestFinished, test } from 'vitest'
import { scriptedModel } from '../../../packages/connectors/test/support/scripted-model.ts'
import { GREETER, HOST, project } from './support/command.ts'

const agent = (steps, more = '') =>
  `format: 1\nslug: a\n${more}steps:\n${steps.map((step) => `  - ${step}\n`).join('')}`

test('check prints each problem at its line and column, and finds sub-agents beside the file', async () => {
  const broken = HOST.replace('items[*].text', 'items[*].txet').replace('    forEach', '    timeotMs: 5\n    forEach')
  const { skein } = project({
    'agents/greeter.yaml': GREETER,
    'agents/host.yaml': `\uFEFF${broken.replaceAll('\n', '\r\n')}`,
    'agents/odd.yaml': 'slug: [\n',
  })
  const { code, stdout } = await skein('check', 'agents/host.yaml', 'agents/odd.yaml')
  expect(code).toBe(1)
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^agents\/odd.yaml:2:1: error invalid-document: /),
    'agents/host.yaml:9:5: error invalid-document: step greet, timeotMs: Unknown key timeotMs. Did you mean timeoutMs?',
    'agents/host.yaml:13:11: error unknown-field: outputs.said: step.greet.items[*] has no field txet. Did you mean text?',
  ])
})

test('a step within a group has its problems placed, and what it needs is found', async () => {
  const grouped = (step) => agent([`name: each\n    kind: group\n    steps:\n      - ${step}`])
  const { skein, write } = project({ 'a.yaml': grouped('{ name: say, kind: transform, value: { v: <<input.x>> } }') })
  expect((await skein('check', 'a.yaml')).stdout).toMatch(/^a.yaml:7:\d+: error unknown-field: step say/)
  write('a.yaml', grouped('{ name: find, kind: search, knowledge: manual, query: x }'))
  write('skein.yaml', 'knowledge: [manual]\n')
  expect((await skein('run', 'a.yaml')).stderr).toContain('manual lives on a server')
})

test('check passes a sound folder, pins and other files aside, and knows the models of skein.yaml', async () => {
  const { skein, write } = project({
    'greeter.yaml': GREETER,
    'host.yaml': HOST.replace('agent: greeter', 'agent: greeter\n    revision: 4'),
    'ask.yaml': agent(['{ name: ask, kind: llm, model: fast, prompt: hi }']),
    'package.json': '{}',
  })
  expect((await skein('check', '.')).stdout).toContain('ask.yaml:4:29: error unknown-model')
  write('skein.yaml', 'models:\n  fast: { provider: openai, model: any, apiKeyEnv: NOT_SET }\n')
  expect(await skein('check', '.')).toEqual({ code: 0, stdout: '', stderr: '3 agents checked, 0 problems\n' })
})

test('run prints only the output, with keys and secrets from the variables that skein.yaml names', async () => {
  const model = await scriptedModel(() => ({ text: 'from the model' }))
  onTestFinished(model.close)
  const config = {
    models: { fast: { ...model.config, apiKey: undefined, apiKeyEnv: 'MODEL_KEY' } },
    secrets: { TOKEN: 'MY_TOKEN' },
  }
  const steps = [
    '{ name: read, kind: document, file: <<input.note>> }',
    '{ name: ask, kind: llm, model: fast, prompt: <<step.read.text>> }',
    '{ name: host, kind: subagent, agent: host, input: { guests: [<<input.guest>>] } }',
  ]
  const head =
    'inputs: { note: { type: file }, guest: { type: string } }\noutputs: { answer: <<step.ask.output>>, said: <<step.host.said>> }\n'
  const files = {
    'skein.yaml': JSON.stringify(config),
    'a.yaml': agent(steps, head),
    'sub/host.yaml': HOST,
    'sub/greeter.yaml': GREETER,
    'note.txt': 'Grüße',
  }
  const { code, stdout, stderr } = await project(files, { MODEL_KEY: 'model-key' }).skein(
    'run',
    'a.yaml',
    '--input',
    '{"guest":"all"}',
    '--file',
    'note=note.txt',
  )
  expect([code, stderr, JSON.parse(stdout)]).toEqual([0, '', { answer: 'from the model', said: ['Hello all'] }])
  expect([model.requests[0].headers.authorization, model.requests[0].body.messages[0].content]).toEqual([
    'Bearer model-key',
    'Grüße',
  ])
})

test.each([
  [
    'a failed step',
    ['{ name: c, kind: code, source: "throw new Error(\'kaput\')" }'],
    [],
    1,
    /code-error at c: .*kaput/,
  ],
  [
    'an approval with no terminal',
    ['{ name: ok, kind: approval, message: Send it? }'],
    [],
    2,
    /waits for a person.*Send it\?/,
  ],
  [
    'an event that cannot come',
    ['{ name: w, kind: wait, event: paid }'],
    [],
    2,
    /waits for the event paid, which only/,
  ],
  ['an unknown input', ['{ name: t, kind: transform, value: {} }'], ['--input', '{"x":1}'], 1, /x is not expected/],
  ['input that is not JSON', ['{ name: t, kind: transform, value: {} }'], ['--input', '{x'], 1, /--input is not JSON/],
  [
    'a variable that is not set',
    ['{ name: h, kind: http, url: <<secret.BASE>> }'],
    [],
    1,
    /BASE_URL is not set.*the secret BASE/,
  ],
])('run names the cause of %s, and prints no output', async (_, steps, args, exit, message) => {
  const result = await project({ 'a.yaml': agent(steps), 'skein.yaml': 'secrets: { BASE: BASE_URL }' }).skein(
    'run',
    'a.yaml',
    ...args,
  )
  expect(result).toEqual({ code: exit, stdout: '', stderr: expect.stringMatching(message) })
})

test('run sits out a wait that parks it', async () => {
  const files = { 'a.yaml': agent(['{ name: w, kind: wait, event: paid, forMs: 100 }']) }
  expect(await project(files).skein('run', 'a.yaml')).toMatchObject({ code: 0, stdout: '{}\n' })
})

test('run falls back to another model of skein.yaml, though the two name each other', async () => {
  const down = await scriptedModel(() => ({ status: 503, headers: { 'retry-after': '0' } }))
  const spare = await scriptedModel(() => ({ text: 'from the spare' }))
  onTestFinished(() => Promise.all([down.close(), spare.close()]))
  const models = { fast: { ...down.config, fallback: 'spare' }, spare: { ...spare.config, fallback: 'fast' } }
  const asking = agent(['{ name: ask, kind: llm, model: fast, prompt: hi }'], 'outputs: { a: <<step.ask.output>> }\n')
  const { stdout } = await project({ 'skein.yaml': JSON.stringify({ models }), 'a.yaml': asking }).skein(
    'run',
    'a.yaml',
  )
  expect(JSON.parse(stdout)).toEqual({ a: 'from the spare' })
})

test('a key written in skein.yaml is refused', async () => {
  const { stderr } = await project({ 'a.yaml': GREETER, 'skein.yaml': 'models: { fast: { apiKey: sk-123 } }' }).skein(
    'check',
    'a.yaml',
  )
  expect(stderr).toContain('name its environment variable in apiKeyEnv')
  expect(stderr).not.toContain('sk-123')
})

test("check and run take an export's pin for the revision that it holds, not for the agent's newer version", async () => {
  const child = (outputs) => ({ format: 1, slug: 'child', outputs })
  const steps = [
    { name: 'pin', kind: 'subagent', agent: 'child', revision: 4 },
    { name: 'follow', kind: 'subagent', agent: 'child' },
  ]
  const parent = { format: 1, slug: 'parent', steps, outputs: { v: '<<step.pin.old>> <<step.follow.renamed>>' } }
  const pinned = [{ revision: 4, document: child({ old: 'fourth' }) }]
  const { skein } = project({ 'a.json': JSON.stringify({ agents: [parent, child({ renamed: 'fifth' })], pinned }) })
  expect(await skein('check', 'a.json')).toMatchObject({ code: 0, stdout: '' })
  expect(JSON.parse((await skein('run', 'a.json')).stdout)).toEqual({ v: 'fourth fifth' })
})

test('run needs no password of a connection that only notifies', async () => {
  const mail = '{ kind: smtp, url: "smtp://me:<<secret.MAIL>>@127.0.0.1:1", from: me@example.com }'
  const files = {
    'a.yaml': agent([
      '{ name: ok, kind: approval, message: Send it?, notify: [{ connection: mail, to: a@example.com }] }',
    ]),
    'skein.yaml': `secrets: { MAIL: MAIL_PASSWORD }\nconnections: { mail: ${mail} }`,
  }
  const { stderr } = await project(files).skein('run', 'a.yaml')
  expect(stderr).toMatch(/^skein: The run waits for a person.*Send it\?/)
})
