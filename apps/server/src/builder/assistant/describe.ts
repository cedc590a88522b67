import { createAgent, deleteAgent, draftWithYaml } from '../../agents/service.ts'
import type { Scope } from '../../evaluations/context.ts'
import { ask } from './ask.ts'
import { requireAssistant } from './settings.ts'

/** Makes a blank agent and starts the assistant on it, or does neither. An editor could not delete what was left. */
export async function askForNewAgent(
  scope: Scope,
  { agent, name, text }: { agent: string; name?: string; text: string },
) {
  await requireAssistant(scope)
  const made = await createAgent(scope, { slug: agent, name })
  try {
    return await ask(scope, { agent, text })
  } catch (error) {
    if ((await draftWithYaml(scope, agent)).version === made.version) await deleteAgent(scope, agent)
    throw error
  }
}
