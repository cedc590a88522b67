import { CallError, type ModelPort } from '@skein/engine'
import type { Limits } from '@skein/flow'
import type { ModelConfig } from './config.ts'
import { billOf } from './cost.ts'
import { RateLimiter } from './rate-limiter.ts'
import type { Feature } from './refused.ts'
import { simulateTurn } from './simulated/turn.ts'
import type { SpendingGuard } from './spending-guard.ts'
import type { Tokens, TurnJob, TurnResult } from './turn.ts'
import { checkWindow } from './window.ts'

export type ModelPortOptions = {
  /** Without it rate limits are counted in the port, so keep one port for each organization. */
  limiterOf?(model: string): RateLimiter
  /** Asked on every call, so that an edit takes effect at once. */
  find(name: string): Promise<ModelConfig | undefined>
  readFile: TurnJob['readFile']
  limits: Pick<Limits, 'resultBytes'>
  guard?: SpendingGuard
}

export function createModelPort({ find, readFile, limits, limiterOf, guard }: ModelPortOptions): ModelPort {
  const limiters = new Map<string, RateLimiter>()
  const refusals = new Map<string, { place: string; learned: Set<Feature> }>()

  /** What was learned of one model does not hold for the next that is put behind its name. */
  function knownRefusalsOf(name: string, { provider, preset, baseUrl, model }: ModelConfig): Set<Feature> {
    const place = JSON.stringify([provider, preset, baseUrl, model])
    const before = refusals.get(name)
    const learned = before?.place === place ? before.learned : new Set<Feature>()
    refusals.set(name, { place, learned })
    return learned
  }

  return {
    async complete(request, { signal, onText, warn, silenceMs }) {
      const config = await find(request.model)
      if (!config) throw new CallError('model-error', `There is no model named "${request.model}" any more`)
      await checkWindow(request, config)
      await guard?.admit(request.model, config, warn)

      const limiter = limiters.get(request.model) ?? limiterOf?.(request.model) ?? new RateLimiter()
      limiters.set(request.model, limiter)
      const settle = await limiter.admit(config.rateLimit, request, signal)
      // The budget may have been spent during the wait.
      if (config.rateLimit) await guard?.admit(request.model, config, warn)

      const learned = knownRefusalsOf(request.model, config)
      let counted: Tokens | null = null
      const job: TurnJob = {
        config,
        request,
        signal,
        silenceMs,
        onText,
        onTokens: (tokens) => {
          counted = tokens
        },
        warn,
        readFile,
        learned,
        resultBytes: limits.resultBytes,
      }
      const pay = async (tokens: Tokens | null) => {
        if (tokens) settle(tokens.inputTokens + tokens.outputTokens)
        const bill = await billOf(tokens, config)
        guard?.add(bill.usage?.costUsd)
        return bill
      }
      const { tokens, ...reply } = await takeTurn(job).catch(async (error) => {
        if (!counted || !(error instanceof CallError)) throw error
        throw new CallError(error.code, error.message, { ...error, bill: await pay(counted) })
      })
      return { ...reply, ...(await pay(tokens)) }
    },
  }
}

let remote: typeof import('./stream-turn.ts') | undefined

async function takeTurn(job: TurnJob): Promise<TurnResult> {
  const { provider } = job.config
  if (provider === 'simulated') return simulateTurn(job)
  remote ??= await import('./stream-turn.ts')
  return remote.streamTurn(provider, job)
}
