import { createModelPort, embed, type ModelConfig } from '@skein/connectors/models'
import { CallError } from '@skein/engine'
import type { Org } from '../base/app.ts'
import { unseal } from './registry.ts'
import { edited } from './service.ts'

const TRIAL_MS = 60_000
const PROMPT = 'Say hello in five words or fewer.'

export type Trial = { ok: boolean; message: string; durationMs: number }

/** Tries settings that need not be saved, with one short request. */
export async function tryModel(org: Org, name: string, settings: ModelConfig): Promise<Trial> {
  const signal = AbortSignal.timeout(TRIAL_MS)
  const started = Date.now()
  const outcome = (ok: boolean, message: string) => ({ ok, message, durationMs: Date.now() - started })
  try {
    const config = unseal(org, await edited(org, name, settings))
    const message = await greet(org, name, config, signal).catch((error) => {
      // Nothing marks an embedding model, but that it refuses to chat.
      if (!(error instanceof CallError) || error.busy) throw error
      return measure(name, config, signal).catch((second) =>
        Promise.reject(/embed/i.test(config.model) ? second : error),
      )
    })
    return outcome(true, message)
  } catch (error) {
    if (signal.aborted) return outcome(false, `The model gave no answer within ${TRIAL_MS / 1000} seconds`)
    if (error instanceof CallError) return outcome(false, error.message)
    throw error
  }
}

async function greet({ app }: Org, name: string, config: ModelConfig, signal: AbortSignal): Promise<string> {
  const port = createModelPort({
    find: async () => config,
    readFile: () => Promise.reject(new Error('A trial has no attachments')),
    limits: app.settings.limits,
  })
  const { text, usage } = await port.complete(
    { model: name, messages: [{ role: 'user', text: PROMPT }], tools: [], maxOutputTokens: 200 },
    { signal, onText() {}, warn() {} },
  )
  const answer = text.trim() ? `It answered “${text.trim().slice(0, 200)}”` : 'It answered with no text.'
  return usage ? answer : `${answer}\nIt reports no usage, so totals will be partial.`
}

async function measure(name: string, config: ModelConfig, signal: AbortSignal): Promise<string> {
  const [vector = []] = await embed({ name, config }, [PROMPT], signal)
  return `It makes embeddings of ${vector.length} dimensions, and does not chat.`
}
