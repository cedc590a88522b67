import type { AgentDocument, Fields, JsonObject } from '@skein/flow'
import type { Org } from '../../../agents/context.ts'

/**
 * How a kind's settings fill the agent's inputs. They are stored in the inputs' original names, so that they fit every
 * revision across a rename.
 */
export interface InputRules<Settings> {
  toOriginalNames(settings: Settings, document: AgentDocument): Settings
  toPresentNames(stored: Settings, document: AgentDocument): Settings
  /** The paths of the inputs that it fills. `inputs` has the original names of them all. */
  namesUsed(stored: Settings, inputs: string[]): Iterable<string>
  /** Refuses settings that these inputs do not take. */
  check(org: Org, settings: Settings, inputs: Fields): Promise<void>
  /** For settings that pass `check` and may yet stop working in `next`: a sentence without its subject. */
  deployWarning?(settings: Settings, deployed: AgentDocument, next: AgentDocument): string | undefined
  /** The input of one run. `event` is what a route received, and is empty for a timer. */
  build(settings: Settings, document: AgentDocument, event: JsonObject): JsonObject
}
