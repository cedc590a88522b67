import { exactNumbers } from '@skein/flow'
import { initTRPC, type TRPC_ERROR_CODE_KEY, TRPCError } from '@trpc/server'
import { getHTTPStatusCodeFromError } from '@trpc/server/http'
import * as z from 'zod'
import { ApiError, type ErrorStatus, faultOf, schemaError } from '../../platform/errors.ts'
import { checkNesting } from '../../platform/http/json-body.ts'
import type { AuthRequest } from '../auth/accounts.ts'
import type { AccessServices, Scope, ScopeWith } from '../context.ts'
import { type Permission, requirePermission } from '../rights/permissions.ts'
import { refuseCrossSite, requireUser } from './callers.ts'

/** `signedIn` is shared by the calls of one batch. */
export type Context = AuthRequest & { signedIn(): Promise<Scope> }

const CODES: Record<ErrorStatus, TRPC_ERROR_CODE_KEY> = {
  400: 'BAD_REQUEST',
  401: 'UNAUTHORIZED',
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  409: 'CONFLICT',
  413: 'PAYLOAD_TOO_LARGE',
  415: 'UNSUPPORTED_MEDIA_TYPE',
  422: 'UNPROCESSABLE_CONTENT',
  424: 'PRECONDITION_FAILED',
  429: 'TOO_MANY_REQUESTS',
  500: 'INTERNAL_SERVER_ERROR',
  502: 'BAD_GATEWAY',
  503: 'SERVICE_UNAVAILABLE',
}

export function apiErrorOf(error: TRPCError): ApiError {
  if (error.cause instanceof ApiError) return error.cause
  if (error.code === 'INTERNAL_SERVER_ERROR') return faultOf(error.cause)
  if (error.cause instanceof z.ZodError) return schemaError(error.cause)
  return new ApiError(getHTTPStatusCodeFromError(error) as ErrorStatus, 'bad-request', error.message)
}

/** The client's `error.data`. `code` is the one that REST gives, such as `stale-draft`. */
export function errorData({ status, code, details: { problems = [], ...details } }: ApiError) {
  return { httpStatus: status, code, problems, details }
}

const t = initTRPC
  .context<Context>()
  .meta<{ permission: Permission | 'public' | 'account' }>()
  .create({
    transformer: exactNumbers,
    sse: { ping: { enabled: true, intervalMs: 15_000 }, client: { reconnectAfterInactivityMs: 45_000 } },
    errorFormatter({ shape, error }) {
      const refusal = apiErrorOf(error)
      return { code: shape.code, message: refusal.inWords, data: errorData(refusal) }
    },
  })

const base = t.procedure.use(async ({ ctx, next, getRawInput }) => {
  checkNesting(await getRawInput(), ctx.app.settings.limits)
  return next()
})

/** Gives a refusal tRPC's own code, by which its client decides whether to reconnect a subscription. */
const translated = t.procedure
  .use(async ({ next }) => {
    const result = await next()
    if (result.ok || !(result.error.cause instanceof ApiError)) return result
    throw new TRPCError({ code: CODES[result.error.cause.status], cause: result.error.cause })
  })
  .concat(base)

export const router = t.router

/** For signing in and joining, and nothing else. */
export const publicProcedure = translated.meta({ permission: 'public' }).use(({ ctx, next }) => {
  refuseCrossSite(ctx.request)
  return next()
})

/** For what a person does to their own account, in no organization. */
export const accountProcedure = translated
  .meta({ permission: 'account' })
  .use(async ({ ctx, next }) => next({ ctx: { user: await requireUser(ctx) } }))

/**
 * Gives a layer its `procedure(permission)`. A resolver gets `ctx.scope`: the caller, who has that permission, their
 * organization's rows, and the layer's services.
 */
export function procedureWith<Services extends AccessServices>() {
  return (permission: Permission) =>
    translated.meta({ permission }).use(async ({ ctx, next }) => {
      const scope = await ctx.signedIn()
      requirePermission(scope.actor, permission)
      // All routers share one type of context. The server's has the services of every layer.
      return next({ ctx: { scope: scope as ScopeWith<Services> } })
    })
}

export const procedure = procedureWith<AccessServices>()
