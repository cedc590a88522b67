import { randomUUID } from 'node:crypto'
import { listingOf } from '@skein/connectors/models'
import { textOfFields } from '@skein/engine'
import { type Field, type Json, mapValues, own, parseJson } from '@skein/flow'
import { usageByModel } from '@skein/store/runs'
import * as z from 'zod'
import { fixCallTree } from '../../agents/registry/call-tree.ts'
import { ApiError } from '../../platform/errors.ts'
import { checkNesting } from '../../platform/http/json-body.ts'
import type { RunView } from '../../runs/records/views.ts'
import { publicWarnings } from '../../runs/records/views.ts'
import { jsonObject, sessionIdSchema } from '../../runs/start-schema.ts'
import { type Org, route } from '../context.ts'
import { fruxonResultSchema } from './answers.ts'
import { startOverRest } from './routes.ts'
import { publicRun } from './shapes.ts'

const NO_ATTACHMENTS = 'Skein cannot take these. Upload each with POST /files, and give its id to an input of type file'

const body = z.object({
  parameters: jsonObject.nullish(),
  sessionId: sessionIdSchema.or(z.literal('')).nullish(),
  attachments: z.array(z.unknown(), NO_ATTACHMENTS).max(0, NO_ATTACHMENTS).nullish(),
})

/** Fruxon's command line sends every parameter as text. What does not read as JSON is left for the input's check. */
function readParameter(value: Json, { type }: Field = { type: 'any' }): Json {
  if (typeof value !== 'string' || type === 'string' || type === 'any' || type === 'file') return value
  try {
    return parseJson(type === 'boolean' ? value.toLowerCase() : value)
  } catch {
    return value
  }
}

export const fruxonRoute = route({
  method: 'POST',
  base: '/v1/tenants/{org}',
  path: '/agents/{agent}:execute',
  permission: 'runs:execute',
  summary: 'Run the deployed revision, for clients written against Fruxon',
  headers: ['Idempotency-Key'],
  body,
  answers: { 200: fruxonResultSchema },
  async handle({ scope, params: { agent }, body, request }) {
    // The answer always names a session, so that the client can go on with it.
    const sessionId = body.sessionId || randomUUID()
    const tree = await fixCallTree(scope, { agent, sessionId })
    const { inputs } = tree.agent.document
    const input = mapValues(body.parameters ?? {}, (value, name) => readParameter(value, own(inputs, name)))
    checkNesting({ input }, scope.app.settings.limits)
    const { attachments: _none, ...asked } = body
    const run = await (await startOverRest(scope, request, { agent, tree, input, sessionId }, asked)).endedOrWaiting()
    if (run.status !== 'succeeded' || run.endedAt === null) throw notSucceeded(run)
    const totalCost = run.usage.costUsd
    const inputCost = totalCost > 0 ? await inputCostOf(scope, run.id) : 0
    return {
      response: run.output ? textOfFields(run.output) : '',
      sessionId: run.sessionId,
      executionRecordId: run.id,
      links: [],
      warnings: publicWarnings(run.warnings),
      trace: {
        agentId: run.agent,
        agentRevision: run.revision,
        duration: Date.parse(run.endedAt) - Date.parse(run.startedAt),
        inputCost,
        outputCost: Math.max(0, totalCost - inputCost),
        totalCost,
      },
    }
  },
})

function notSucceeded(run: RunView): ApiError {
  const message = run.error ? `The run failed: ${run.error.message}` : `The run is ${run.status}`
  const details = { executionRecordId: run.id, run: publicRun(run) }
  return new ApiError(424, run.error?.code ?? run.status, message, details)
}

/** A call records one cost, so it is split in the ratio of the model's prices. The parts always add up to the total. */
async function inputCostOf(org: Org, runId: string): Promise<number> {
  const models = await org.app.models.stored.get(org)
  let cost = 0
  for (const [name, { inputTokens, outputTokens, costUsd }] of await usageByModel(org.db, runId)) {
    const settings = models.get(name)?.settings
    const price = settings && (settings.price ?? (await listingOf(settings))?.price)
    const { inputPerMTok = 1, outputPerMTok = 1 } = price ?? {}
    const input = inputTokens * inputPerMTok
    if (input > 0) cost += (costUsd * input) / (input + outputTokens * outputPerMTok)
  }
  return cost
}
