import type { Usage } from '../journal/events.ts'
import { addUsage } from '../journal/span.ts'
import { CallError, type ModelReply, type ModelRequest } from '../ports.ts'
import type { Frame } from '../run/frame.ts'
import { failureAt } from '../work/failure.ts'
import { sleepInProcess } from '../work/timer.ts'
import type { Unit } from '../work/unit.ts'
import { callOutside } from './outside.ts'

/** What a model span keeps as its output. */
export type ModelOutput = Pick<ModelReply, 'text' | 'reasoning' | 'toolCalls' | 'cutOff' | 'providerState'>

const TRIES = 3
const FIRST_WAIT_MS = 500
const LONGEST_WAIT_MS = 5 * 60_000
// Sums of prices are not exact, and a budget that is met to the cent must count as spent.
const ROUNDING_USD = 1e-12
const [THINK, END_THINK] = ['<think>', '</think>']

/** Throws if a budget of this run, or of one above, is spent. */
export function checkBudgets({ span }: Unit, { budgets }: Frame): void {
  const spent = budgets.find(({ run, maxCostUsd }) => run.usage.costUsd >= maxCostUsd - ROUNDING_USD)
  if (!spent) return
  const message = `${spent.run.name} has spent its budget of $${spent.maxCostUsd}, so no further model call starts`
  throw failureAt(span, 'over-budget', message, spent.depth)
}

export async function callModel(unit: Unit, request: ModelRequest): Promise<ModelOutput> {
  const reply = await completeWithTries(unit, request)
  const usage = usageOf(reply)
  unit.usage = unit.usage ? addUsage(unit.usage, usage) : usage
  unit.note({ model: { provider: reply.provider, id: reply.modelId } })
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

async function completeWithTries(unit: Unit, request: ModelRequest): Promise<ModelReply> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await callOutside(unit, (signal) =>
        unit.runtime.ports.models.complete(request, { signal, onText: textListener(unit), warn: unit.warn.bind(unit) }),
      )
    } catch (error) {
      if (!(error instanceof CallError)) throw error
      // A reply that broke off was paid for, and its usage never came.
      if (error.unanswered) unit.usage = usageOf({ usage: null })
      const { busy } = error
      if (!busy) throw error
      const waitMs = busy.retryAfterMs ?? FIRST_WAIT_MS * 2 ** (attempt - 1)
      if (waitMs > LONGEST_WAIT_MS)
        throw new CallError('model-error', `${error.message} (it asks to wait ${Math.round(waitMs / 1000)} s)`, {
          busy,
        })
      if (attempt === TRIES) throw new CallError('model-error', `${error.message} (tried ${TRIES} times)`, { busy })
      await sleepInProcess(unit, Date.now() + waitMs)
    }
  }
}

function usageOf({ usage }: Pick<ModelReply, 'usage'>): Usage {
  const { inputTokens = 0, outputTokens = 0, costUsd = null } = usage ?? {}
  return { inputTokens, outputTokens, costUsd: costUsd ?? 0, partial: costUsd === null }
}

function splitThinking(reply: string): { text: string; thinking?: string } {
  const start = reply.trimStart()
  if (!start.startsWith(THINK)) return { text: reply }
  const end = start.indexOf(END_THINK)
  if (end < 0) return { text: '', thinking: start.slice(THINK.length).trim() }
  return { text: start.slice(end + END_THINK.length).trimStart(), thinking: start.slice(THINK.length, end).trim() }
}

/** Passes text on as it comes, holding back what may be a leading `<think>` block. */
function textListener({ runtime, span }: Unit): (delta: string) => void {
  let held: string | undefined = ''
  let at = 0
  return (delta) => {
    let text = delta
    if (held !== undefined) {
      held += delta
      text = THINK.startsWith(held.trimStart()) ? '' : splitThinking(held).text
      if (text) held = undefined
    }
    if (text && span.status === 'running') runtime.onText?.({ type: 'text', span: span.id, at, text })
    at += text.length
  }
}
