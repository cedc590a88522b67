import type * as z from 'zod'
import type { AgentCall } from '../compile/catalog.ts'
import type { StepCheck } from '../compile/step-check.ts'
import type { KnownConnections } from '../connections/operation.ts'
import type { Share } from '../document/primitives.ts'
import type { Path } from '../json.ts'
import type { Effect, KeptData, Need, Slot } from '../kinds/definition.ts'

/** `at` is where the tool stands in its step, and begins every path. */
export interface ToolDefinition<T> {
  label: string
  /** The settings of a tool just added. No other tool of its step has `freeName`. */
  blank(freeName: string): Omit<T, 'kind'>
  /** The setting whose value tells people, and a merge, which tool this is. A kind without one has a fixed text. */
  title: { setting: keyof T & string } | { text: string }
  /** The names that a model sees. Nothing if they are known only once the step runs. */
  names(tool: T): string[] | undefined
  /** What `arg.` reads in the tool's approval. */
  args(tool: T, at: Path): NonNullable<Slot['args']>
  /** Its own settings that take templates. */
  slots(tool: T, at: Path): Slot[]
  check: ((tool: T, at: Path, check: StepCheck) => void) | null

  // The traits that a tool adds to those of its step. See `Traits`.
  calls: ((tool: T, at: Path) => AgentCall[]) | null
  effects: ((tool: T, known?: KnownConnections) => Effect[]) | null
  keeps: ((tool: T) => KeptData[]) | null
  needs: ((tool: T, at: Path) => Need[]) | null
  shares: ((tool: T) => Share) | null
}

export function defineTool<Schema extends z.ZodObject>(schema: Schema, definition: ToolDefinition<z.infer<Schema>>) {
  return { schema, ...definition }
}
