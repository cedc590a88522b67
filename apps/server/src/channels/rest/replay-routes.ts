import * as z from 'zod'
import { startedRunAnswers } from '../../runs/records/answers.ts'
import { replayListSchema } from '../../runs/replay/answers.ts'
import { replaysOfRun } from '../../runs/replay/links.ts'
import { prepareReplay, replayFields } from '../../runs/replay/service.ts'
import { route } from '../context.ts'
import { answerWithRun, startOverRest } from './routes.ts'

export const replayRoutes = [
  route({
    method: 'POST',
    path: '/runs/{id}:replay',
    permission: 'runs:execute',
    summary: "Run a run's input again, reusing the results of unchanged steps",
    headers: ['Idempotency-Key'],
    body: z.strictObject({ ...replayFields, wait: z.boolean().nullish() }),
    answers: startedRunAnswers,
    async handle({ scope, params: { id }, body, request }) {
      const started = await startOverRest(scope, request, await prepareReplay(scope, id, body), { replay: id, ...body })
      return answerWithRun(scope, started, body.wait ?? true)
    },
  }),
  route({
    method: 'GET',
    path: '/runs/{id}/replays',
    permission: 'runs:read',
    summary: "List a run's replays, and theirs",
    answers: { 200: replayListSchema },
    handle: ({ scope, params }) => replaysOfRun(scope, params.id),
  }),
]
