import { UnsupportedFunctionalityError } from '@ai-sdk/provider'
import type { ModelRequest } from '@skein/engine'
import type { JsonObject } from '@skein/flow'
import { withAnswerTool } from './answer-tool.ts'
import { BoundedExchange } from './bounded-exchange.ts'
import { checkReply } from './check-reply.ts'
import { collect } from './collect.ts'
import { ProviderError, toModelError } from './failure.ts'
import { markNumbers } from './large-numbers.ts'
import { memoize } from './memoize.ts'
import { withPlainNames } from './plain-names.ts'
import { attachmentRefusedBy, toPrompt } from './prompt.ts'
import { connect, type ModelTarget, type ProviderDialect, type RemoteProvider } from './providers/dialect.ts'
import { type Feature, nearestEffort, refusedIn } from './refused.ts'
import { spellOutAny } from './spell-out-any.ts'
import type { TurnJob, TurnResult } from './turn.ts'

/** A host may refuse a part of the request that can be said in another way. It is then asked again at once. */
export async function streamTurn(provider: RemoteProvider, job: TurnJob): Promise<TurnResult> {
  const { config, request, learned } = job
  const { dialect, connection } = await connect(provider, config).catch((error) => {
    throw toModelError(error, request.model, config)
  })
  const refused = new Set([...dialect.refuses(config), ...learned])
  const found: Feature[] = []
  const wanted = request.hasForeignCalls && dialect.needsOwnReasoning?.(config) ? 'none' : request.reasoning
  for (;;) {
    const reasoning = nearestEffort(wanted, refused)
    try {
      const turn = await ask(dialect, { connection, config, refused }, { ...job, request: { ...request, reasoning } })
      // Only an answer shows that the refusals were read rightly.
      for (const feature of found) learned.add(feature)
      return turn
    } catch (error) {
      const newlyRefused = isRefusal(error)
        ? refusedIn(error.said, reasoning).filter((feature) => !refused.has(feature))
        : []
      if (newlyRefused.length === 0) throw error
      for (const feature of newlyRefused) refused.add(feature)
      found.push(...newlyRefused)
    }
  }
}

const isRefusal = (error: unknown): error is ProviderError =>
  error instanceof ProviderError &&
  (error.status === 400 || error.status === 422) &&
  !error.tooLong &&
  !error.unanswered

async function ask(dialect: ProviderDialect, target: ModelTarget, job: TurnJob): Promise<TurnResult> {
  const { request, read } = fit(job.request, dialect, target)
  const { prompt, longTexts, attachedTexts } = await toPrompt({ ...job, request }, target.refused)
  const exchange = new BoundedExchange(job.signal, job.resultBytes, longTexts, job.silenceMs)
  try {
    const reply = await collect((onPart) => dialect.chat(target, { request, prompt, exchange, onPart }), exchange, job)
    job.onTokens(reply.turn.tokens)
    checkReply(reply, attachedTexts, job)
    return read(reply.turn)
  } catch (error) {
    exchange.signal.throwIfAborted()
    const attachment = UnsupportedFunctionalityError.isInstance(error) && attachmentRefusedBy(error, job)
    throw attachment || toModelError(error, request.model, job.config, exchange.hasContent)
  } finally {
    exchange.close()
  }
}

const markedSchemaOf = memoize(markNumbers<JsonObject>)

/** The request as this host takes it. `read` undoes the changes in its reply. */
function fit(wanted: ModelRequest, dialect: ProviderDialect, { config, refused }: ModelTarget) {
  const { outputSchema } = wanted
  const isSchemaTaken = outputSchema && !refused.has('json_schema') && dialect.takesSchema(outputSchema, wanted, config)
  const answerTool = outputSchema && !isSchemaTaken ? withAnswerTool(wanted, outputSchema) : undefined
  let request = answerTool?.request ?? wanted
  if (!refused.has('type-lists')) request = spellOutAny(request)
  const plainNames = refused.has('free-names') ? withPlainNames(request) : undefined
  request = plainNames?.request ?? request
  return {
    request: {
      ...request,
      tools: request.tools.map((tool) => ({ ...tool, parameters: markedSchemaOf(tool.parameters) })),
      outputSchema: request.outputSchema && markedSchemaOf(request.outputSchema),
      temperature: refused.has('temperature') ? undefined : request.temperature,
    },
    read(turn: TurnResult) {
      const named = plainNames?.read(turn) ?? turn
      return answerTool?.read(named) ?? named
    },
  }
}
