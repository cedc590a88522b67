import type { FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { invalidInput, notFound } from '../../platform/errors.ts'
import { WithStatus } from '../../platform/http/answers.ts'
import { cancelAsAsked } from '../../runs/cancel.ts'
import { idempotencyOf } from '../../runs/idempotency.ts'
import { findRuns, runQueryInAddress } from '../../runs/list.ts'
import { runPageSchema, runSchema, startedRunAnswers } from '../../runs/records/answers.ts'
import { getRun, hasEnded, openTrace, waitForRun } from '../../runs/records/read.ts'
import { type StartedRun, type StartRunRequest, startRun } from '../../runs/start.ts'
import { callFields, callOf } from '../../runs/start-schema.ts'
import { spanSchema } from '../../runs/trace/answers.ts'
import { type Org, route } from '../context.ts'
import { runEventsAnswer } from './answers.ts'
import { sendEvents } from './events.ts'
import { publicListedRun, publicRun } from './shapes.ts'
import { traceAsJson } from './trace.ts'

const executeBody = z.strictObject({ ...callFields, wait: z.boolean().nullish() })

type Execute = {
  scope: Org
  params: { agent: string; revision?: string }
  body: z.infer<typeof executeBody>
  request: FastifyRequest
}

const FIRST_COMMIT_MS = 5000

/** `body` is what a repeat of the request must match. */
export function startOverRest(
  org: Org,
  request: FastifyRequest,
  startRequest: Omit<StartRunRequest, 'source'>,
  body: unknown,
) {
  const key = request.headers['idempotency-key']?.toString()
  const idempotency = key ? idempotencyOf(org, startRequest.agent, key, body) : undefined
  return startRun(org, { ...startRequest, source: 'api', idempotency })
}

function start({ scope, params, body, request }: Execute): Promise<StartedRun> {
  const { agent } = params
  if (params.revision !== undefined && !/^[1-9]\d{0,8}$/.test(params.revision)) {
    throw notFound(`The agent ${agent} has no revision ${params.revision}`)
  }
  const revision = params.revision === undefined ? undefined : Number(params.revision)
  const startRequest = { agent, revision, ...callOf(body) }
  return startOverRest(scope, request, startRequest, { ...startRequest, wait: body.wait ?? true })
}

/** 200 with a run that was waited for and has ended, else 202 with the run so far. */
export async function answerWithRun(org: Org, started: StartedRun, wait: boolean) {
  const run = await (wait ? started.endedOrWaiting() : getRun(org, started.id))
  return wait && hasEnded(run) ? publicRun(run) : new WithStatus(202, publicRun(run))
}

function lastEventId(request: FastifyRequest): number {
  const id = request.headers['last-event-id']?.toString() || '0'
  if (/^\d{1,15}$/.test(id)) return Number(id)
  throw invalidInput([{ field: 'Last-Event-ID', message: 'Expected the id of an event of this run' }])
}

const execute = {
  method: 'POST',
  permission: 'runs:execute',
  headers: ['Idempotency-Key'],
  body: executeBody,
  answers: startedRunAnswers,
  handle: async (call: Execute) => answerWithRun(call.scope, await start(call), call.body.wait ?? true),
} as const

const stream = {
  ...execute,
  headers: ['Idempotency-Key', 'Last-Event-ID'] as const,
  answers: { 200: runEventsAnswer },
  async handle(call: Execute & { reply: FastifyReply }) {
    // Only a repeated request can have seen events before.
    const lastId = call.request.headers['idempotency-key'] ? lastEventId(call.request) : 0
    return sendEvents(call.scope, (await start(call)).id, lastId, call.reply)
  },
}

export const runRoutes = [
  route({ ...execute, path: '/agents/{agent}:execute', summary: 'Run the deployed revision' }),
  route({ ...execute, path: '/agents/{agent}/{revision}:execute', summary: 'Run a revision' }),
  route({ ...stream, path: '/agents/{agent}:stream', summary: 'Run the deployed revision, and stream its events' }),
  route({ ...stream, path: '/agents/{agent}/{revision}:stream', summary: 'Run a revision, and stream its events' }),
  route({
    method: 'GET',
    path: '/runs',
    permission: 'runs:read',
    summary: 'Page through runs, newest first',
    query: runQueryInAddress,
    answers: { 200: runPageSchema },
    async handle({ scope, query }) {
      const { items, nextCursor } = await findRuns(scope, query)
      return { runs: items.map(publicListedRun), ...(nextCursor && { nextCursor }) }
    },
  }),
  route({
    method: 'GET',
    path: '/runs/{id}',
    permission: 'runs:read',
    summary: 'Read a run',
    answers: { 200: runSchema },
    handle: async ({ scope, params }) => publicRun(await getRun(scope, params.id)),
  }),
  route({
    method: 'GET',
    path: '/runs/{id}/trace',
    permission: 'runs:read',
    summary: "Read a run's spans as a tree",
    answers: { 200: { description: "The run's root span", content: { 'application/json': spanSchema } } },
    async handle({ scope, params: { id }, reply }) {
      let open = await openTrace(scope, id)
      if (!open.top) {
        await waitForRun(scope, id, (run) => run.journalLength > 0, AbortSignal.timeout(FIRST_COMMIT_MS), 'all')
        open = await openTrace(scope, id)
      }
      if (!open.top) throw notFound(`The run ${id} has recorded nothing yet`)
      const json = scope.app.readers.of(reply).sendAtItsPace(traceAsJson(scope, open.root.id, open.top))
      return reply.type('application/json; charset=utf-8').send(json)
    },
  }),
  route({
    method: 'GET',
    path: '/runs/{id}/events',
    permission: 'runs:read',
    summary: "Stream a run's events",
    headers: ['Last-Event-ID'],
    answers: { 200: runEventsAnswer },
    handle: ({ scope, params, request, reply }) => sendEvents(scope, params.id, lastEventId(request), reply),
  }),
  route({
    method: 'POST',
    path: '/runs/{id}:cancel',
    permission: 'runs:execute',
    summary: 'Cancel a run',
    answers: { 200: runSchema },
    handle: async ({ scope, params }) => publicRun(await cancelAsAsked(scope, params.id)),
  }),
]
