import type { ToolCall, ToolSpec } from '@skein/engine'
import {
  DELEGATION_TOOLS,
  isObject,
  type Json,
  type JsonObject,
  MEMORY_TOOLS,
  stringifyJson,
  valueAt,
} from '@skein/flow'
import { choose } from './choose.ts'
import { objectFor, type SimulationInput } from './value.ts'
import { hashOf } from './words.ts'

const MOST_SPAWNED = 5

/** One call of each tool, but for the one that would erase a note. */
export function callEachTool(tools: ToolSpec[], source: SimulationInput): ToolCall[] {
  return tools
    .filter(({ name }) => name !== MEMORY_TOOLS.forget)
    .map((tool, i) => ({
      id: `call_${hashOf(source.input).toString(36)}_${i}`,
      name: tool.name,
      arguments: stringifyJson(argumentsFor(tool, source)),
    }))
}

function argumentsFor({ name, description, parameters }: ToolSpec, source: SimulationInput): JsonObject {
  if (name === DELEGATION_TOOLS.one) {
    const templates = choicesOf(parameters, 'template')
    if (templates.length === 0) return inlineTask(parameters, source)
    return { task: source.text, template: choose(templates, [description], source.input) }
  }
  if (name === DELEGATION_TOOLS.many) {
    const task = valueAt(parameters, ['properties', 'tasks', 'items'])
    const tasks = choicesOf(task, 'template').map((template) => ({ task: source.text, template }))
    return { tasks: tasks.length > 0 ? tasks.slice(0, MOST_SPAWNED) : [inlineTask(task, source)] }
  }
  const required = objectFor(parameters, source)
  // A search with its optional query left out would find nothing that was asked about.
  return isObject(valueAt(parameters, ['properties', 'query'])) ? { query: source.text, ...required } : required
}

function inlineTask(schema: Json | undefined, { text }: SimulationInput): JsonObject {
  return { task: text, model: choicesOf(schema, 'model')[0] ?? null, instructions: 'Do the task.' }
}

function choicesOf(schema: Json | undefined, property: string): Json[] {
  const choices = valueAt(schema, ['properties', property, 'enum'])
  return Array.isArray(choices) ? choices : []
}
