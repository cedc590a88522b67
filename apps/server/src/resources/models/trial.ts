import { createModelPort, embed, type ModelConfig, ProviderError } from '@skein/connectors/models'
import { CallError } from '@skein/engine'
import type { Org } from '../context.ts'
import { countOutsideRuns } from './outside-runs.ts'
import { unseal } from './registry.ts'
import { edited } from './service.ts'

const TRIAL_MS = 60_000
const PROMPT = 'Say hello in five words or fewer.'
/** Leaves room for a model that reasons first. */
const MOST_TOKENS = 1000

const EMBEDDING_NAME = /embed|minilm|mpnet|\b(bge|gte|e5)\b/i
const SAYS_NO_CHAT = /not a chat model|not support (chat|completion|generat)|embedding model|logits computation/i
const NO_SUCH_ROUTE = [404, 405, 501]

type Finding = { outcome: 'chats' | 'embeds' | 'doubtful' | 'failed'; message: string }
export type ModelTrial = Finding & { ok: boolean; durationMs: number }

/** Tries settings that need not be saved, with one short request. */
export async function tryModel(org: Org, name: string, settings: ModelConfig): Promise<ModelTrial> {
  const signal = AbortSignal.timeout(TRIAL_MS)
  const started = Date.now()
  const trialOf = ({ outcome, message }: Finding) => ({
    ok: outcome === 'chats' || outcome === 'embeds',
    outcome,
    message,
    durationMs: Date.now() - started,
  })
  const failed = (message: string) => trialOf({ outcome: 'failed', message })
  try {
    const config = unseal(org.app.cipher, await edited(org, name, settings))
    return trialOf(
      await tryChat(org, name, config, signal).catch((error) => tryEmbedding(org, error, name, config, signal)),
    )
  } catch (error) {
    if (signal.aborted) return failed(`The model gave no answer within ${TRIAL_MS / 1000} seconds`)
    if (error instanceof CallError) return failed(error.message)
    throw error
  }
}

async function tryChat(org: Org, name: string, config: ModelConfig, signal: AbortSignal): Promise<Finding> {
  const port = createModelPort({
    find: async () => config,
    readFile: () => Promise.reject(new Error('A trial has no attachments')),
    limits: org.app.settings.limits,
    guard: org.app.budgets.guardOf(org),
  })
  const warnings: string[] = []
  const count = countOutsideRuns(org, name)
  const reply = await port
    .complete(
      { model: name, messages: [{ role: 'user', text: PROMPT }], tools: [], maxOutputTokens: MOST_TOKENS },
      { signal, onText() {}, warn: (_code, message) => void warnings.push(`${message}.`) },
    )
    .catch(async (error) => {
      if (error instanceof CallError && error.bill) await count(error.bill)
      throw error
    })
  await count(reply)
  const { text, usage, cutOff } = reply
  if (cutOff) warnings.push('A token limit ended its reply.')
  const answer = text.trim().slice(0, 200)
  const lines = [answer ? `It answered “${answer}”` : 'It answered with no text.', ...warnings]
  if (!usage) lines.push('It reports no usage, so totals will be partial.')
  return { outcome: answer && warnings.length === 0 ? 'chats' : 'doubtful', message: lines.join('\n') }
}

/** Nothing marks an embedding model but its name and its refusal to chat, and some chat models make embeddings too. */
async function tryEmbedding(
  org: Org,
  refusal: unknown,
  name: string,
  config: ModelConfig,
  signal: AbortSignal,
): Promise<Finding> {
  if (!(refusal instanceof ProviderError) || refusal.status === 429) throw refusal
  const isForEmbedding =
    EMBEDDING_NAME.test(config.model) || SAYS_NO_CHAT.test(refusal.said) || NO_SUCH_ROUTE.includes(refusal.status ?? 0)
  const onBill = countOutsideRuns(org, name)
  const guard = org.app.budgets.guardOf(org)
  const [vector = []] = await embed({ name, config, tries: 1, guard, onBill }, [PROMPT], signal).catch((error) =>
    Promise.reject(EMBEDDING_NAME.test(config.model) ? error : refusal),
  )
  const embeddings = `embeddings of ${vector.length} dimensions`
  return isForEmbedding
    ? { outcome: 'embeds', message: `It makes ${embeddings}. A model step cannot use it:\n${refusal.message}` }
    : { outcome: 'failed', message: `${refusal.message}\nIt does make ${embeddings}, which knowledge can use.` }
}
