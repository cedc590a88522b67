import type { Tool } from '@modelcontextprotocol/sdk/types.js'
import type { McpTool } from '@skein/engine'
import { ANY, type Json, type JsonObject, type Operation, objectOf, STRING } from '@skein/flow'
import { toMcpTool } from '../../mcp/results.ts'
import { fieldsOfSchema, plainText, typeOfSchema } from '../json-schema/index.ts'

const SUMMARY_LENGTH = 120

/** `details` is the tool as a model step gets it. */
export function operationOfTool(tool: Tool): { operation: Operation; details: McpTool } {
  const { name, title, description, inputSchema, outputSchema, annotations } = tool
  const details = toMcpTool(tool)
  const data = outputSchema ? typeOfSchema(outputSchema as Json) : ANY
  const operation: Operation = {
    name,
    summary: plainText(title || annotations?.title || description || name, SUMMARY_LENGTH),
    ...(description && { description }),
    input: fieldsOfSchema(inputSchema as Json),
    ...(takesOtherKeys(inputSchema as JsonObject) && { isInputOpen: true }),
    result: objectOf({ text: STRING, data }),
    effect: details.readOnly ? 'none' : details.idempotent ? 'repeatable' : 'once',
  }
  return { operation, details }
}

/** A schema that lists its properties is closed unless it says otherwise, so that a misspelt key is caught. */
const takesOtherKeys = ({ properties, additionalProperties, patternProperties, $ref, allOf }: JsonObject) =>
  Boolean(patternProperties || (additionalProperties ?? !(properties || $ref || allOf)))
