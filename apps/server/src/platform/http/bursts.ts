import { holdSlices, pauseIfDue } from '@skein/engine'
import type { FastifyInstance } from 'fastify'
import { isHealthCheck } from './health.ts'

/**
 * Keeps a burst of requests from shutting out new connections. Node accepts one connection in a turn of the event loop,
 * so a thousand that wait need a thousand turns. These must be short: while connections come, requests and model streams
 * pause, and otherwise they share one slice a turn.
 */
export function admitInSlices(http: FastifyInstance): void {
  http.server.on('connection', holdSlices)
  http.addHook('onRequest', (request, _reply, done) => {
    const pause = isHealthCheck(request) ? undefined : pauseIfDue()
    if (pause) void pause.then(() => done())
    else done()
  })
}
