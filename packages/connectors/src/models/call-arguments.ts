import type { ToolCall } from '@skein/engine'
import { isObject, type JsonObject, parseJson } from '@skein/flow'

/** `undefined` if the model wrote no object, or one with a number that cannot be kept. The engine tells it so. */
export function argumentsOf(call: ToolCall): JsonObject | undefined {
  try {
    const given = parseJson(call.arguments)
    return isObject(given) ? given : undefined
  } catch {
    return undefined
  }
}
