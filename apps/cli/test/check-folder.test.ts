import { expect, test } from 'vitest'
import { GREETER, project } from './support/command.ts'
import { lines } from './support/installation.ts'

const check = async (files, path = '.') => {
  const { code, stdout } = await project({ 'greeter.yaml': GREETER, ...files }).skein('check', path)
  return { code, found: stdout ? lines(stdout).sort() : [] }
}
const starting = (...texts) => texts.map((text) => expect.toSatisfy((line) => line.startsWith(text), text))

test("each fault of a trigger, a dataset, a gate or a connection is placed in that part's file", async () => {
  expect(
    await check({
      'greeter.a.trigger.yaml': 'kind: schedule\ncron: 0 5 * * *\ntimeZone: Europe/Berln\ninput: { name: x }\n',
      'greeter.b.trigger.yaml': 'kind: webhook\nmapping:\n  nmae: body.who\n',
      'greeter.c.trigger.yaml': 'kind: webhook\nsecret: whsec_typed\n',
      'greeter.d.trigger.json':
        '{\n  "kind": "failure",\n  "agents": ["greeter", "gone"],\n  "mapping": { "name": "body.id" }\n}',
      'greeter.e.trigger.yaml': 'kind: slack\nconnection: chat\n',
      'chat.connection.yaml': 'kind: slack\nbaseUrl: http://127.0.0.1:9\ntoken: xoxb-typed\n',
      'greeter.golden.cases.jsonl': '{"input":{"name":"a"}}\n\n{"input":{"name":"b"},"expected":{"txet":"b"}}\n',
      'greeter.golden.dataset.yaml': 'scorers:\n  - { type: judge, field: text, model: wise, rubric: Kind }\n',
      'greeter.other.cases.jsonl': '{"input":{}}\n{"input":{},}\n',
      'greeter.third.dataset.yaml': 'modelLabelled: true\n',
      'greeter.gate.yaml': 'dataset: golden\nminPassRate: 90\n',
    }),
  ).toEqual({
    code: 1,
    found: starting(
      'chat.connection.yaml:3:1: error invalid-document: token: Keep the credential out of this file',
      'greeter.a.trigger.yaml:3:1: error invalid-document: timeZone: There is no time zone Europe/Berln',
      'greeter.b.trigger.yaml:3:3: error invalid-document: mapping.nmae: The agent has no input nmae. Did you mean name?',
      'greeter.c.trigger.yaml:2:1: error invalid-document: secret: Keep credentials out of this file',
      'greeter.d.trigger.json:3:25: warning unknown-agent: agents[1]: No file holds the agent gone',
      'greeter.e.trigger.yaml:1:1: error invalid-document: To answer in a chat, greeter must have one text input',
      'greeter.gate.yaml:2:1: error invalid-document: minPassRate: A rate is from 0 to 1',
      'greeter.golden.cases.jsonl:3:35: error invalid-document: expected.txet: The agent has no output txet',
      'greeter.golden.dataset.yaml:2:33: error unknown-model: scorers[0].model: skein.yaml has no model wise',
      'greeter.other.cases.jsonl:2:13: error invalid-document: Expected one case as JSON on each line',
      'greeter.third.dataset.yaml:1:1: error invalid-document: Its cases are missing: greeter.third.cases.jsonl',
    ),
  })
})

test('a file that would not be sent gets a warning, and an agent stays one whatever its file is called', async () => {
  expect(
    await check({
      'greter.nightly.trigger.yaml': 'kind: schedule\n',
      'nightly.trigger.yaml': 'cron: 0 5 * * *\n',
      'triggers/old.json': '{ "kind": "failure", "agents": ["greeter"] }',
      'greeter.r4.pinned.yaml': 'document: { format: 1, slug: greeter }\n',
      'greeter.gate.yaml': 'format: 1\nslug: keeper\noutputs: { v: <<input.none>> }\n',
      'log.jsonl': 'Not of Skein',
    }),
  ).toEqual({
    code: 1,
    found: starting(
      'greeter.gate.yaml:3:17: error unknown-field',
      'greeter.r4.pinned.yaml:1:1: warning unused-file: No agent pins greeter r4',
      'greter.nightly.trigger.yaml:1:1: warning unused-file: The agent greter is not sent from a file beside it',
      'nightly.trigger.yaml:1:1: warning unused-file: It is not sent under this name. Call it AGENT.NAME.trigger.yaml',
      'triggers/old.json:1:1: warning unused-file: It is not sent under this name',
    ),
  })
})

test("a misnamed file of an agent gets its warning when only the agent's file is named", async () => {
  expect(await check({ 'greeter.trigger.yaml': 'kind: webhook\n' }, 'greeter.yaml')).toEqual({
    code: 0,
    found: starting('greeter.trigger.yaml:1:1: warning unused-file'),
  })
})

test('a part that is named is checked with its agent, and one in UTF-16 is refused', async () => {
  const files = { 'greeter.a.trigger.yaml': Buffer.from('\uFEFFkind: webhook\n', 'utf16le') }
  expect(await check(files, 'greeter.a.trigger.yaml')).toEqual({
    code: 1,
    found: [expect.stringMatching(/^greeter.a.trigger.yaml:1:1: error .* is not UTF-8 text. Save it as UTF-8.$/)],
  })
})

test("a connection's document, named by its path, types the actions", async () => {
  const { found } = await check({
    'a.yaml': 'format: 1\nslug: a\nsteps:\n  - { name: get, kind: action, connection: shop, operation: ordr }\n',
    'shop.connection.yaml': 'kind: openapi\nbaseUrl: <<var.SHOP>>\ndocument: apis/shop.yaml\n',
    'apis/shop.yaml':
      'openapi: 3.1.0\ninfo: { title: Shop, version: "1", x-zip: 01234 }\npaths:\n  /order: { get: { operationId: order } }\n',
  })
  expect(found).toEqual([expect.stringMatching(/^a.yaml:4:\d+: error unknown-operation: .*Did you mean order\?/)])
})
