import { isSessionValid } from '@skein/store/auth'
import type { AccessServices } from '../context.ts'
import type { AuthRequest } from './accounts.ts'

const RECHECK_MS = 15_000

const cut = ({ reply: { raw } }: AuthRequest) => raw.headersSent && !raw.writableEnded && raw.destroy()
const topicOf = (actorId: string) => `access ${actorId}`

/** A stream is checked only as it opens, so it is cut when its reader's access changes, and must connect again. */
export function cutStreamOnChange(visit: AuthRequest, actorId: string): void {
  const { raw } = visit.reply
  if (raw.closed) return
  const stop = visit.app.peers.subscribe(topicOf(actorId), () => cut(visit))
  raw.once('close', stop)
}

/** No server hears of a session that expires, or that the operator's command ends. */
export function cutStreamAtEndOf(visit: AuthRequest, sessionId: string): void {
  const { app, reply } = visit
  if (reply.raw.closed) return
  const recheck = () =>
    isSessionValid(app.unbound, sessionId).then(
      (lasts) => lasts || cut(visit),
      (err) => app.log.debug({ err }, "A stream's session could not be checked"),
    )
  const timer = setInterval(recheck, RECHECK_MS).unref()
  reply.raw.once('close', () => clearInterval(timer))
}

export const cutStreamsOf = (app: AccessServices, actorId: string) => app.peers.publish(topicOf(actorId), null)
