import type { IncomingMessage } from 'node:http'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type * as z from 'zod'
import { type ApiError, schemaError } from '../../platform/errors.ts'
import { type Answers, type NamedSchema, WithStatus } from '../../platform/http/answers.ts'
import { readBodiesAsJson } from '../../platform/http/json-body.ts'
import { prepareRefusal } from '../../platform/http/problems.ts'
import type { AccessServices, ScopeWith } from '../context.ts'
import { type Permission, requirePermission } from '../rights/permissions.ts'
import { keepBodyToAgents, keepToAgents } from './agent-list.ts'
import type { NoExtraFields, ReplyFor, Returned } from './answer-types.ts'
import { scopeOfRequest, scopeOfSender } from './callers.ts'

type ParamsOf<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamsOf<Rest> : never

type Call<Services, Path, Query, Body> = {
  scope: ScopeWith<Services>
  params: Record<ParamsOf<Path>, string>
  query: Query
  body: Body
  request: FastifyRequest
}

export type RefusalFormat = { schema: NamedSchema; write(refusal: ApiError): { status: number; body: unknown } }

type Definition<Services, Path, Query, Body, Declared extends Answers, Given> = {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE'
  /** Below `/v1/{org}`, such as `/agents/{agent}:execute`. Only a POST may end in a `:verb`. */
  path: Path
  /** In place of `/v1/{org}`. It must hold `{org}`. */
  base?: string
  /** `signature`: it takes no key, and its handler checks the sender. Its scope's actor has no rights. */
  permission: Permission | 'signature'
  /**
   * A key that is limited to some agents reaches a route whose path names an agent, a run or an approval of theirs,
   * and no other route, unless this says that the handler keeps to the list or that the route tells of no agent.
   */
  agents?: 'handler-checks' | 'none-involved'
  summary: string
  /** The optional headers that its handler reads, for OpenAPI. */
  headers?: readonly ('Idempotency-Key' | 'Last-Event-ID')[]
  query?: z.ZodType<Query>
  /** An empty body is checked as `{}`. */
  body?: z.ZodType<Body>
  /** What it answers, by status. The type checker holds `handle` to it. */
  answers: Declared
  /** For a route of another API, whose clients cannot read a problem document. */
  refusals?: RefusalFormat
  /** For a body that is not JSON: registers its parser or plugin, for this route alone. */
  readBody?(http: FastifyInstance, app: AccessServices): unknown
  /** Gives the body of a 200 or a `WithStatus`, which are sent as JSON, or sends a raw answer and gives `reply`. */
  handle: (call: Call<Services, Path, Query, Body> & ReplyFor<Declared>) => Given | Promise<Given>
}

export type Route<Services = never> = Definition<Services, string, unknown, unknown, Answers, unknown>

/** Gives a layer its `route`, whose handlers see that layer's services. */
export function routeWith<Services>() {
  return <
    const Path extends string,
    Declared extends Answers,
    Given extends Returned<Declared>,
    Query = unknown,
    Body = unknown,
  >(
    definition: Definition<Services, Path, Query, Body, Declared, Given> &
      NoInfer<NoExtraFields<Given, Returned<Declared>>>,
  ) => definition as Route<Services>
}

export const route = routeWith<AccessServices>()

/** The router matches whole segments, so `…/name:verb` becomes `…/name/~verb`, in routes and requests alike. */
const verbAsSegment = (url: string) => url.replace(/^(\/v1\/[^?]*)(?::|%3[aA])([a-z][a-z-]*)(?=$|\?)/, '$1/~$2')

export function rewriteVerb({ method, url = '/' }: IncomingMessage): string {
  return method === 'POST' ? verbAsSegment(url) : url
}

function checked(schema: z.ZodType | undefined, value: unknown): unknown {
  const result = schema?.safeParse(value === undefined ? {} : value)
  if (result?.error) throw schemaError(result.error)
  return result ? result.data : value
}

export async function serveRoute<S extends AccessServices>(
  http: FastifyInstance,
  app: S,
  definition: Route<S>,
): Promise<void> {
  if (definition.readBody) await definition.readBody(http, app)
  else readBodiesAsJson(http, app)
  const { refusals } = definition
  if (refusals) {
    http.setErrorHandler((error, _request, reply) => {
      const { status, body } = refusals.write(prepareRefusal(app, error, reply))
      return reply.code(status).send(body)
    })
  }
  http.decorateRequest('scope', null)
  http.route<{ Params: { org: string; agent?: string; id?: string } }, { definition: Route }>({
    method: definition.method,
    url: verbAsSegment(`${definition.base ?? '/v1/{org}'}${definition.path}`).replace(/\{(\w+)\}/g, ':$1'),
    // For hooks, such as the one with which the tests check every answer.
    config: { definition },
    // Before the body is read, so that a stranger cannot make the server parse one.
    async onRequest(request, reply) {
      const { params } = request
      if (definition.permission === 'signature') {
        return request.setDecorator('scope', await scopeOfSender(app, params.org))
      }
      const scope = await scopeOfRequest({ app, request, reply }, params.org)
      requirePermission(scope.actor, definition.permission)
      await keepToAgents(scope, definition, params)
      request.setDecorator('scope', scope)
    },
    // Not `async`, which would keep the body until a streamed answer had been read.
    handler(request, reply) {
      const scope = request.getDecorator<ScopeWith<S>>('scope')
      const query = checked(definition.query, request.query)
      const body = checked(definition.body, request.body)
      keepBodyToAgents(scope.actor, body)
      const handled = definition.handle({ scope, params: request.params, query, body, request, reply })
      return Promise.resolve(handled).then((given) => {
        if (!(given instanceof WithStatus)) return given ?? {}
        reply.code(given.status).headers(given.headers)
        return given.body
      })
    },
  })
}
