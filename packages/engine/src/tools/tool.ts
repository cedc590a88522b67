import {
  type Fields,
  fieldsToJsonSchema,
  type Json,
  type JsonObject,
  type Path,
  type Tool,
  type ToolKind,
  type ToolOf,
} from '@skein/flow'
import type { Failure } from '../journal/events.ts'
import type { ToolSpec } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import type { StepValues } from '../run/step-values.ts'

/** One function that a model may call. */
export type Callable = {
  spec: ToolSpec
  /** Left out where the tool checks its own arguments. */
  params?: Fields
  /** An argument that the model leaves out stays so, where it would otherwise be `null`. */
  asGiven?: boolean
  /** For a person who is to approve a call: a sentence on what the arguments alone do not show. */
  explain?(values: StepValues): string
  /** The tool's settings and where they stand in the step, for its approval. */
  source?: { tool: Tool; at: Path }
  /** It runs sub-agents, whose unchanged steps a replay may reuse. */
  holdsRuns?: boolean
  /** What the model is told of a failure, in place of `Error: …`. */
  resultOfFailure?(failure: Failure): Json
  /** A text is given to the model as it is, and anything else as JSON. */
  call(args: JsonObject, context: StepContext): Promise<Json>
}

/** Turns a tool's settings into the functions that a model may call. `at` is where they stand in the step. */
export type ToolExecutor<K extends ToolKind> =
  | { callables(tool: ToolOf<K>, at: Path, context: StepContext): Callable[] | Promise<Callable[]> }
  /** For a kind that must ask a service first. It gets all of a step's tools of its kind, and gives a list for each. */
  | { discover(tools: ToolOf<K>[], context: StepContext): Promise<Callable[][]> }

export type Toolbox = ReadonlyMap<string, Callable>

export function callable(name: string, description: string, params: Fields, call: Callable['call']): Callable {
  return { spec: { name, description, parameters: fieldsToJsonSchema(params) }, params, call }
}
