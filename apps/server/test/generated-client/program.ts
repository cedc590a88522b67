// A user's program. openapi.test.ts generates `skein-api` from a server's openapi.json, then compiles and runs this.
import createClient from 'openapi-fetch'
import type { components, paths } from 'skein-api'

type Schemas = components['schemas']

const greeter = {
  format: 1,
  slug: 'greeter',
  inputs: { name: { type: 'string' } },
  steps: [{ name: 'greet', kind: 'transform', value: { text: 'Hello, <<input.name>>' } }],
  outputs: { greeting: '<<step.greet.text>>' },
}

function dataOf<Data>({ data, error }: { data?: Data; error?: Schemas['Problem'] }): Data {
  if (data === undefined) throw new Error(error?.detail)
  return data
}

const namesIn = (span: Schemas['Span']): string[] => [span.name, ...span.children.flatMap(namesIn)]

export async function main(baseUrl: string, key: string) {
  const skein = createClient<paths>({ baseUrl, headers: { 'X-API-KEY': key } })

  const { agents } = dataOf(
    await skein.POST('/v1/default/agents:import', { body: { agents: [greeter], deploy: true } }),
  )
  const { id } = dataOf(
    await skein.POST('/v1/default/agents/{agent}:execute', {
      params: { path: { agent: 'greeter' }, header: { 'Idempotency-Key': 'first' } },
      body: { input: { name: 'Ada' } },
    }),
  )
  const run = dataOf(await skein.GET('/v1/default/runs/{id}', { params: { path: { id } } }))
  const trace = dataOf(await skein.GET('/v1/default/runs/{id}/trace', { params: { path: { id } } }))
  const { error } = await skein.GET('/v1/default/runs/{id}', { params: { path: { id: 'nothing' } } })
  // `counter` was deployed before the client was generated, so its own inputs and outputs are typed.
  const counted = dataOf(
    await skein.POST('/v1/default/agents/counter:execute', {
      body: { input: { words: ['a', 'b'], extra: { note: 'kept' } } },
    }),
  )

  const rolledBack = dataOf(
    await skein.POST('/v1/default/agents/{agent}/{revision}:deploy', {
      params: { path: { agent: 'greeter', revision: 1 } },
    }),
  )
  true satisfies NonNullable<paths['/v1/default/knowledge/{name}/documents']['post']['parameters']['query']>['replace']

  // @ts-expect-error: the answers are really typed, so a misspelt field does not compile
  run.usage.costUSD

  return {
    revision: agents[0]?.revision satisfies number | null | undefined,
    status: run.status satisfies Schemas['RunStatus'],
    output: run.output,
    costUsd: run.usage.costUsd satisfies number,
    spans: namesIn(trace),
    refusal: error?.code satisfies string | undefined,
    places: counted.output?.places satisfies number[] | undefined,
    note: counted.output?.extra?.note,
    rolledBack: rolledBack.revision,
  }
}
