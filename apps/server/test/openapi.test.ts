import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Validator } from '@seriousme/openapi-schema-validator'
import { valueAt } from '@skein/flow'
import Ajv from 'ajv/dist/2020.js'
import { afterAll, expect, test } from 'vitest'
import { main } from './generated-client/program.ts'
import { ADMIN_KEY, startSkein } from './support/index.ts'

const skein = await startSkein()
afterAll(skein.stop)

const ajv = new Ajv({ strict: false, validateFormats: false })
const agent = {
  format: 1,
  slug: 'counter',
  inputs: { words: { type: 'array', items: { type: 'string' } }, extra: { type: 'object', required: false } },
  steps: [{ name: 'each', kind: 'transform', forEach: { in: '<<input.words>>' }, value: { at: '<<index>>' } }],
  outputs: { places: '<<step.each.items[*].at>>', extra: '<<input.extra>>' },
}

await skein.deploy(agent)
const document = await skein.ok('GET', '/openapi.json')

const folder = mkdtempSync(join(tmpdir(), 'skein-openapi-'))
afterAll(() => rmSync(folder, { recursive: true }))
writeFileSync(join(folder, 'openapi.json'), JSON.stringify(document))

const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url))

/** Runs an installed program beside the document, and gives its output. Redocly's two requests to its maker are off. */
function run(program, ...args): Promise<string> {
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' }
  return new Promise((resolve, reject) =>
    execFile(pathTo(program), args, { cwd: folder, env }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ),
  )
}

test("the OpenAPI document is valid, and a deployed agent's own schemas fit its real request and answer", async () => {
  expect(await new Validator().validate(document)).toEqual({ valid: true })
  const ids = Object.values(document.paths).flatMap((path) => Object.values(path).map(({ operationId }) => operationId))
  expect(ids.filter((id, i) => ids.indexOf(id) !== i)).toEqual([])

  const { requestBody, responses } = document.paths['/v1/default/agents/counter:execute'].post
  const [request, answer] = [requestBody, responses[200]].map(({ content }) =>
    ajv.compile({ ...content['application/json'].schema, components: document.components }),
  )
  const ended = await skein.ok('POST', '/agents/counter:execute', { input: { words: ['a'] } })
  expect([request({ input: { words: ['a'] } }), request({ input: { words: [1] } })]).toEqual([true, false])
  expect([answer(ended), answer({ ...ended, output: { places: ['0'] } })]).toEqual([true, false])
})

test('every operation has a schema for each of its answers, and for its errors', () => {
  const resolved = (node) => (node?.$ref ? valueAt(document, node.$ref.split('/').slice(1)) : node)
  const isTyped = ({ schema }) => ['type', 'oneOf'].some((keyword) => resolved(schema)?.[keyword])
  const faults = []
  for (const { operationId, responses } of Object.values(document.paths).flatMap(Object.values)) {
    const { '4XX': refused, '5XX': failed, ...own } = responses
    if (!refused || !failed || Object.keys(own).length === 0) faults.push(`${operationId} lacks a status`)
    for (const [status, response] of Object.entries(responses)) {
      const { content } = resolved(response)
      if (!content) faults.push(`${operationId} ${status} has no body`)
      else if (!Object.values(content).every(isTyped)) faults.push(`${operationId} ${status} has no schema`)
    }
  }
  // MCP says that a notification is answered so.
  expect(faults).toEqual(['postMcp 202 has no body', 'postMcpBuilder 202 has no body'])
})

test.concurrent('a program on a generated client compiles under strict types, and runs', async () => {
  await run('../node_modules/.bin/openapi-typescript', 'openapi.json', '--output', 'api.ts')
  const compilerOptions = { types: [], lib: ['ES2023', 'DOM'], paths: { 'skein-api': ['./api.ts'] } }
  const files = [pathTo('generated-client/program.ts')]
  const tsconfig = { extends: pathTo('../../../tsconfig.base.json'), compilerOptions, files }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(tsconfig))
  await run('../../../node_modules/.bin/tsc')

  expect(await main(skein.origin(), ADMIN_KEY)).toEqual({
    revision: 1,
    status: 'succeeded',
    output: { greeting: 'Hello, Ada' },
    costUsd: 0,
    spans: ['greeter', 'greet'],
    refusal: 'not-found',
    places: [0, 1],
    note: 'kept',
    rolledBack: 1,
  })
})

test.concurrent("Redocly's recommended rules find no error, and warn only of what cannot be otherwise", async () => {
  const { problems } = JSON.parse(await run('../node_modules/.bin/redocly', 'lint', '--format=json', 'openapi.json'))
  expect(problems.map(({ severity, ruleId, location }) => `${severity} ${ruleId} ${location[0].pointer}`)).toEqual([
    // Skein names no licence.
    'warn info-license #/info',
    // These always answer 405, which is how an MCP server says that it has no sessions.
    'warn operation-2xx-response #/paths/~1v1~1default~1mcp/get/responses',
    'warn operation-2xx-response #/paths/~1v1~1default~1mcp/delete/responses',
    'warn operation-2xx-response #/paths/~1v1~1default~1mcp~1builder/get/responses',
    'warn operation-2xx-response #/paths/~1v1~1default~1mcp~1builder/delete/responses',
  ])
})

test('the schema of agent files takes an agent, and refuses a misspelt setting', async () => {
  const fits = ajv.compile(await skein.ok('GET', '/agent.schema.json'))
  expect([fits(agent), fits({ ...agent, steps: [{ ...agent.steps[0], timeotMs: 1 }] })]).toEqual([true, false])
})
