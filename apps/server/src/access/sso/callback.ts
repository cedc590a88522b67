import type { FastifyInstance } from 'fastify'
import type { AccessServices } from '../context.ts'
import { callbackPathOf } from './settings.ts'

export function serveSignOnCallback(http: FastifyInstance, app: AccessServices): void {
  http.get<{ Params: { org: string } }>(callbackPathOf(':org'), { exposeHeadRoute: false }, async (request, reply) => {
    const { finishSignOn } = await import('./finish.ts')
    return finishSignOn({ app, request, reply }, request.params.org)
  })
}
