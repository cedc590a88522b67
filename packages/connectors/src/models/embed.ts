import { setTimeout as sleep } from 'node:timers/promises'
import type { ModelBill } from '@skein/engine'
import { valueAt } from '@skein/flow'
import { BoundedExchange } from './bounded-exchange.ts'
import type { ModelConfig } from './config.ts'
import { billOf } from './cost.ts'
import { ProviderError, toModelError } from './failure.ts'
import { connect, type RemoteProvider } from './providers/dialect.ts'
import { fetchIn } from './sdk-fetch.ts'
import { simulateEmbedding } from './simulated/embedding.ts'
import type { SpendingGuard } from './spending-guard.ts'
import { estimateTokens } from './tokens.ts'

/** What Hugging Face's TEI takes by default. */
const BATCH_SIZE = 32
const BATCH_BYTES = 16 * 1024 * 1024
const TOO_MANY_TEXTS =
  /batch size|too many (inputs|texts)|(at most|more than|maximum of) \d+ (inputs|texts|items|requests)/i
/** A text this short fits any model, so its refusal has another cause. */
const SHORTEST_PART = 32
const LONGEST_WAIT_MS = 60_000

type Embedder = {
  name: string
  config: ModelConfig
  tries?: number
  guard?: SpendingGuard
  /** Told of each request that was answered, since it is paid for even if a later one fails. */
  onBill?(bill: ModelBill): void | Promise<void>
}
type Send = (texts: string[]) => Promise<number[][]>

/** One vector for each text, in order. No engine stands above this, so it waits out a busy provider itself. */
export async function embed(model: Embedder, texts: readonly string[], signal: AbortSignal): Promise<number[][]> {
  const { name, config, guard, onBill } = model
  const { provider } = config
  const send: Send = async (batch) => {
    await guard?.admit(name, config)
    const { vectors, inputTokens } =
      provider === 'simulated' ? simulateBatch(batch) : await embedBatch(provider, model, batch, signal)
    const bill = await billOf(inputTokens > 0 ? { inputTokens, outputTokens: 0 } : null, config)
    guard?.add(bill.usage?.costUsd)
    await onBill?.(bill)
    return vectors
  }
  const vectors: number[][] = []
  for (let start = 0; start < texts.length; start += BATCH_SIZE) {
    vectors.push(...(await embedToFit(texts.slice(start, start + BATCH_SIZE), send)))
  }
  return vectors
}

const simulateBatch = (texts: string[]) => ({
  vectors: texts.map(simulateEmbedding),
  inputTokens: texts.reduce((sum, text) => sum + estimateTokens(text), 0),
})

/** Halves what the server finds too large: first the batch, then a text, whose vector is the mean of its parts'. */
async function embedToFit(texts: string[], send: Send): Promise<number[][]> {
  try {
    return await send(texts)
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error
    if (texts.length > 1 && (error.tooLong || (!error.busy && TOO_MANY_TEXTS.test(error.said)))) {
      const half = Math.ceil(texts.length / 2)
      return [...(await embedToFit(texts.slice(0, half), send)), ...(await embedToFit(texts.slice(half), send))]
    }
    const [text = ''] = texts
    if (!error.tooLong || text.length <= SHORTEST_PART) throw error
    const parts = halvesOf(text).filter((part) => part.trim())
    if (parts.length === 0) throw error
    return [meanOf(await embedToFit(parts, send), parts)]
  }
}

/** Cuts at the end of a sentence or a word near the middle, and never within a character. */
function halvesOf(text: string): string[] {
  const middle = Math.floor(text.length / 2)
  const ahead = text.slice(middle, middle + text.length / 8)
  const offset = [/(?<=[.!?]\s|[。！？\n])/, /(?<=\s)/].map((end) => ahead.search(end)).find((at) => at >= 0)
  const cut = middle + (offset ?? (/^[\udc00-\udfff]/.test(ahead) ? 1 : 0))
  return [text.slice(0, cut), text.slice(cut)]
}

/** Of length 1, with each part weighed by the length of its text. */
function meanOf(vectors: number[][], parts: string[]): number[] {
  const weights = vectors.map((vector, i) => (parts[i]?.length ?? 0) / (Math.hypot(...vector) || 1))
  const sum = (vectors[0] ?? []).map((_, at) =>
    vectors.reduce((total, vector, i) => total + (vector[at] ?? 0) * (weights[i] ?? 0), 0),
  )
  const length = Math.hypot(...sum) || 1
  return sum.map((value) => value / length)
}

async function embedBatch(provider: RemoteProvider, model: Embedder, values: string[], signal: AbortSignal) {
  const { name, config, tries = 3 } = model
  for (let attempt = 1; ; attempt++) {
    const exchange = new BoundedExchange(signal, BATCH_BYTES)
    try {
      const { dialect, connection } = await connect(provider, config)
      if (!dialect.embedding) throw new Error(`The provider ${provider} has no embedding models`)
      const { embeddings, usage, response } = await dialect
        .embedding({ ...connection, fetch: fetchIn(exchange) }, config.model)
        .doEmbed({ values, abortSignal: exchange.signal })
      if (embeddings.length !== values.length) {
        throw new Error(`It gave ${embeddings.length} embeddings for ${values.length} texts`)
      }
      if (embeddings.some(({ length }) => length === 0 || length !== embeddings[0]?.length)) {
        throw new Error('It gave embeddings that are empty or of unlike sizes')
      }
      // The SDK does not read Gemini's count.
      const counted = usage?.tokens ?? valueAt(response?.body, ['usageMetadata', 'promptTokenCount'])
      return { vectors: inOrder(embeddings, response?.body), inputTokens: Number(counted) || 0 }
    } catch (error) {
      exchange.signal.throwIfAborted()
      const failure = toModelError(error, name, config)
      const waitMs = failure.busy?.retryAfterMs ?? attempt * 1000
      if (!failure.busy || attempt >= tries || waitMs > LONGEST_WAIT_MS) throw failure
      await sleep(waitMs, undefined, { signal })
    } finally {
      exchange.close()
    }
  }
}

/** A server may answer in any order, and says by `index` whose vector each is. The SDK does not look. */
function inOrder(embeddings: number[][], body: unknown): number[][] {
  return embeddings
    .map((vector, at) => ({ vector, index: Number(valueAt(body, ['data', at, 'index']) ?? at) }))
    .sort((a, b) => a.index - b.index)
    .map(({ vector }) => vector)
}
