import contentDisposition from 'content-disposition'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { emptySchema, WithStatus } from '../platform/http/answers.ts'
import { queryFlag } from '../platform/wire.ts'
import { route } from './context.ts'
import {
  datasetFileAnswer,
  datasetListSchema,
  datasetPreviewSchema,
  MEDIA_TYPES,
  savedDatasetSchema,
} from './datasets/answers.ts'
import { listDatasets } from './datasets/service.ts'
import { deleteDataset } from './datasets/write.ts'
import { exportDataset } from './files/export.ts'
import {
  type DatasetUpload,
  importDataset,
  importOptionsSchema,
  previewImport,
  previewOptionsSchema,
} from './files/import.ts'
import { gateRulesSchema, gateStateSchema } from './gate/answers.ts'
import { gateSchema, getGate, setGate } from './gate/settings.ts'
import {
  caseResultListSchema,
  comparisonSchema,
  evaluationListSchema,
  evaluationSchema,
  gapSchema,
} from './results/answers.ts'
import { compare } from './results/compare.ts'
import { evaluateSchema } from './results/options.ts'
import { evaluationView, findEvaluation, listEvaluations, listResults } from './results/read.ts'
import { cancelEvaluation, startEvaluation, waitForEvaluation } from './running/service.ts'

type Format = keyof typeof MEDIA_TYPES
const FORMATS = Object.keys(MEDIA_TYPES) as Format[]

/** The first of our media types that `Accept` names. */
function formatFor(accept = ''): Format {
  const named = accept
    .toLowerCase()
    .replace('application/jsonl', MEDIA_TYPES.jsonl)
    .split(/\s*[,;]\s*/)
  return named.flatMap((type) => FORMATS.filter((format) => MEDIA_TYPES[format] === type))[0] ?? 'json'
}

const readBytes = (http: FastifyInstance) =>
  http.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes))

function uploadOf({ body, headers }: FastifyRequest): DatasetUpload {
  return { bytes: Buffer.isBuffer(body) ? body : Buffer.alloc(0), mediaType: headers['content-type'] }
}

const datasetOf = ({ agent, name }: { agent: string; name: string }) => ({ slug: agent, name })
const evaluationOf = ({ agent, id }: { agent: string; id: string }) => ({ slug: agent, id })

const pageSchema = z.object({
  offset: z.coerce.number().int().min(0).max(1e6).default(0),
  limit: z.coerce.number().int().min(1).max(500).default(100),
})

export const evalRoutes = [
  route({
    method: 'GET',
    path: '/agents/{agent}/datasets',
    permission: 'agents:read',
    summary: "List an agent's datasets",
    answers: { 200: datasetListSchema },
    handle: async ({ scope, params }) => ({ datasets: await listDatasets(scope, params.agent) }),
  }),
  route({
    method: 'PUT',
    path: '/agents/{agent}/datasets/{name}',
    permission: 'drafts:write',
    summary: 'Replace a dataset with { cases }, or with a CSV, Excel, JSON or JSON Lines file',
    query: importOptionsSchema,
    readBody: readBytes,
    answers: { 200: savedDatasetSchema },
    handle: ({ scope, params, query, request }) => importDataset(scope, datasetOf(params), uploadOf(request), query),
  }),
  route({
    method: 'POST',
    path: '/agents/{agent}/datasets:preview',
    permission: 'drafts:write',
    summary: "Show how a file's columns and rows would be read, and change nothing",
    query: previewOptionsSchema,
    readBody: readBytes,
    answers: { 200: datasetPreviewSchema },
    handle: ({ scope, params, query, request }) => previewImport(scope, params.agent, uploadOf(request), query),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/datasets/{name}',
    permission: 'agents:read',
    summary: 'Get a dataset as JSON, or in the format that Accept names',
    query: z.object({ format: z.enum(FORMATS).optional() }),
    answers: { 200: datasetFileAnswer },
    async handle({ scope, params, query, request, reply }) {
      const format = query.format ?? formatFor(request.headers.accept)
      const bytes = await exportDataset(scope, datasetOf(params), format)
      if (query.format)
        reply.header('content-disposition', contentDisposition(`${params.agent}.${params.name}.${format}`))
      return reply
        .header('vary', 'accept')
        .type(`${MEDIA_TYPES[format]}${format === 'xlsx' ? '' : '; charset=utf-8'}`)
        .send(bytes)
    },
  }),
  route({
    method: 'DELETE',
    path: '/agents/{agent}/datasets/{name}',
    permission: 'drafts:write',
    summary: 'Delete a dataset that no gate uses',
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => deleteDataset(scope, datasetOf(params)),
  }),
  route({
    method: 'POST',
    path: '/agents/{agent}/datasets/{name}:evaluate',
    permission: 'drafts:test',
    summary: 'Run the draft or a revision over a dataset, and score it',
    body: evaluateSchema.extend({ wait: z.boolean().default(true) }),
    answers: { 200: evaluationSchema, 202: evaluationSchema },
    async handle({ scope, params, body: { wait, ...options } }) {
      const started = await startEvaluation(scope, datasetOf(params), options)
      const row = wait ? await waitForEvaluation(scope, { slug: params.agent, id: started.id }) : started
      return row.status === 'running' ? new WithStatus(202, evaluationView(row)) : evaluationView(row)
    },
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/evaluations',
    permission: 'runs:read',
    summary: "List an agent's latest evaluations",
    query: z.object({ dataset: z.string().optional() }),
    answers: { 200: evaluationListSchema },
    handle: async ({ scope, params, query }) => ({
      evaluations: await listEvaluations(scope, params.agent, query.dataset),
    }),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/evaluations/{id}',
    permission: 'runs:read',
    summary: 'Get an evaluation, with its progress',
    answers: { 200: evaluationSchema },
    handle: async ({ scope, params }) => evaluationView(await findEvaluation(scope, evaluationOf(params))),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/evaluations/{id}/cases',
    permission: 'runs:read',
    summary: "List an evaluation's cases, with their scores",
    query: pageSchema.extend({ failing: queryFlag.optional(), gap: gapSchema.optional() }),
    answers: { 200: caseResultListSchema },
    handle: async ({ scope, params, query }) => ({ cases: await listResults(scope, evaluationOf(params), query) }),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/evaluations/{id}/comparison',
    permission: 'runs:read',
    summary: 'Compare an evaluation with an earlier one, regressions first',
    query: pageSchema.extend({ baseline: z.string(), edits: queryFlag.optional() }),
    answers: { 200: comparisonSchema },
    async handle({ scope, params, query }) {
      const before = await findEvaluation(scope, { slug: params.agent, id: query.baseline })
      return compare(scope, before, await findEvaluation(scope, evaluationOf(params)), query)
    },
  }),
  route({
    method: 'POST',
    path: '/agents/{agent}/evaluations/{id}:cancel',
    permission: 'drafts:test',
    summary: 'Cancel an evaluation and its runs',
    answers: { 200: evaluationSchema },
    handle: async ({ scope, params }) => evaluationView(await cancelEvaluation(scope, evaluationOf(params))),
  }),
  route({
    method: 'GET',
    path: '/agents/{agent}/gate',
    permission: 'agents:read',
    summary: "Get an agent's gate, and the deploys that overrode it",
    answers: { 200: gateStateSchema },
    handle: ({ scope, params }) => getGate(scope, params.agent),
  }),
  route({
    method: 'PUT',
    path: '/agents/{agent}/gate',
    permission: 'agents:deploy',
    summary: 'Require evaluation results before each deploy',
    body: gateSchema,
    answers: { 200: gateRulesSchema },
    handle: ({ scope, params, body }) => setGate(scope, params.agent, body).then(() => body),
  }),
  route({
    method: 'DELETE',
    path: '/agents/{agent}/gate',
    permission: 'agents:deploy',
    summary: "Remove an agent's gate",
    answers: { 200: emptySchema },
    handle: ({ scope, params }) => setGate(scope, params.agent, null),
  }),
]
