import { type Authors, addressedTo } from '../conversation/foreign-turns.ts'
import type { ModelReply, ModelRequest } from '../ports.ts'
import type { Frame } from '../run/frame.ts'
import { failureAt } from '../work/failure.ts'
import type { Unit } from '../work/unit.ts'
import { completeWithFallbacks } from './model-fallback.ts'
import { splitThinking } from './model-text.ts'
import { charge } from './model-tries.ts'

/** What a model span keeps as its output. */
export type ModelOutput = Pick<ModelReply, 'text' | 'reasoning' | 'toolCalls' | 'cutOff' | 'providerState'>

// Sums of prices are not exact, and a budget that is met to the cent must count as spent.
const ROUNDING_USD = 1e-12

/** Throws if a budget of this run, or of one above, is spent. */
export function checkBudgets({ span }: Unit, { budgets }: Frame): void {
  const spent = budgets.find(({ run, maxCostUsd }) => run.usage.costUsd >= maxCostUsd - ROUNDING_USD)
  if (!spent) return
  const message = `${spent.run.name} has spent its budget of $${spent.maxCostUsd}, so no further model call starts`
  throw failureAt(span, 'over-budget', message, spent.depth)
}

export async function callModel(unit: Unit, request: ModelRequest, authors: Authors): Promise<ModelOutput> {
  const requestFor = (model: string) => addressedTo(model, request, authors)
  const { model, reply, unavailable } = await completeWithFallbacks(unit, request.model, requestFor)
  charge(unit, reply)
  const answered = { provider: reply.provider, id: reply.modelId }
  if (model === request.model) unit.note({ model: answered })
  else {
    unit.note({ model: { ...answered, name: model }, unavailable })
    unit.warn('fallback-used', `The model "${request.model}" was unavailable, so its fallback "${model}" answered`)
  }
  if (reply.usage?.cached) unit.note({ cachedTokens: reply.usage.cached })
  const { text, thinking } = splitThinking(reply.text)
  const reasoning = [reply.reasoning, thinking].filter(Boolean).join('\n\n')
  const { toolCalls, cutOff, providerState } = reply
  return {
    text,
    toolCalls,
    cutOff,
    ...(reasoning && { reasoning }),
    ...(providerState !== undefined && { providerState }),
  }
}
