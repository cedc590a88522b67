import * as z from 'zod'
import type { Feature } from '../base/app.ts'
import { route } from '../http/route.ts'
import { answerWithRun, startOverRest } from '../runs/rest/routes.ts'
import { replaysOfRun } from './links.ts'
import { orderReplay, replayFields } from './service.ts'

export const replayFeature: Feature = {
  routes: [
    route({
      method: 'POST',
      path: '/runs/{id}:replay',
      permission: 'runs:execute',
      summary: "Run a run's input again, reusing the results of unchanged steps",
      body: z.strictObject({ ...replayFields, wait: z.boolean().nullish() }),
      async handle({ scope, params: { id }, body, request, reply }) {
        const started = await startOverRest(scope, request, await orderReplay(scope, id, body), { replay: id, ...body })
        return answerWithRun(scope, started, body.wait ?? true, reply)
      },
    }),
    route({
      method: 'GET',
      path: '/runs/{id}/replays',
      permission: 'runs:read',
      summary: "List a run's replays, and theirs",
      handle: ({ scope, params }) => replaysOfRun(scope, params.id),
    }),
  ],
}
