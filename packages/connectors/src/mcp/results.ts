import { isUtf8 } from 'node:buffer'
import { ContentBlockSchema, type Tool } from '@modelcontextprotocol/sdk/types.js'
import type { McpTool } from '@skein/engine'
import { isEqual, isObject, type Json, type JsonObject, parseJson, stringifyJson, toText, valueAt } from '@skein/flow'

export function toMcpTool({ name, title, description, inputSchema, annotations = {} }: Tool): McpTool {
  const readOnly = annotations.readOnlyHint === true
  const { $schema: _, ...parameters } = inputSchema
  return {
    name,
    description: description ?? title ?? '',
    parameters: { properties: {}, ...parameters } as JsonObject,
    readOnly,
    idempotent: readOnly || annotations.idempotentHint === true,
  }
}

/** Reads each block alone, so that one of an unknown kind does not cost the others. `toolResult` is the oldest form. */
function partsOf({ content, structuredContent, toolResult }: JsonObject) {
  const blocks = Array.isArray(content) ? content : content === undefined || content === null ? [] : [content]
  return { blocks, parts: blocks.map(textOf), data: structuredContent ?? toolResult ?? undefined }
}

/** For a step, which gets text and data apart. Many servers send their data only as JSON in the text. */
export function toStepResult(answer: JsonObject): { text: string; data: Json } {
  const { parts, data } = partsOf(answer)
  const text = parts.length === 0 && data !== undefined ? toText(data) : parts.join('\n')
  return { text, data: data ?? (/^\s*[[{]/.test(text) ? jsonIn(text) : undefined) ?? null }
}

/** For a model, which gets one text. */
export function toToolResult(answer: JsonObject) {
  const { blocks, parts, data } = partsOf(answer)
  const { isError } = answer
  if (data !== undefined && !duplicatesText(data, blocks)) parts.push(stringifyJson(data))
  const text = parts.join('\n')
  return { text: isError === true && !text ? 'The tool failed, and gave no reason' : text, isError: isError === true }
}

/** Where a tool's value is no object, server libraries put it under one of these keys. */
const WRAPPING_KEYS = ['result', 'content']

function duplicatesText(data: Json, blocks: Json[]): boolean {
  const texts = blocks.map((block) => valueAt(block, ['text'])).filter((text) => typeof text === 'string')
  if (texts.some((text) => textEquals(text, data))) return true
  const [only, ...others] = isObject(data) ? Object.entries(data) : []
  if (!only || others.length > 0) return false
  const [key, value] = only
  if (typeof value === 'string') return texts.includes(value)
  if (!WRAPPING_KEYS.includes(key)) return false
  if (texts.some((text) => textEquals(text, value))) return true
  if (!Array.isArray(value) || value.length === 0) return false
  return (
    isEqual(value, blocks) || (value.length === texts.length && texts.every((text, i) => textEquals(text, value[i])))
  )
}

function textEquals(text: string, value: Json | undefined): boolean {
  return text === value || (value !== undefined && isEqual(jsonIn(text), value))
}

function jsonIn(text: string): Json | undefined {
  try {
    return parseJson<Json>(text)
  } catch {
    return undefined
  }
}

const TEXT_TYPE = /^text\/|[/+](json|xml|yaml)\b/i

function textOf(given: Json): string {
  const { data: block } = ContentBlockSchema.safeParse(given)
  switch (block?.type) {
    case undefined: {
      const text = typeof given === 'string' ? given : valueAt(given, ['text'])
      return typeof text === 'string'
        ? text
        : `[content of type ${stringifyJson(valueAt(given, ['type']) ?? null)}, not shown]`
    }
    case 'text':
      return block.text
    case 'resource': {
      const { resource } = block
      const text = 'text' in resource ? resource.text : decoded(resource.blob, resource.mimeType)
      return text === undefined ? `[binary resource ${resource.uri}, not shown]` : `[resource ${resource.uri}]\n${text}`
    }
    case 'resource_link': {
      const about = [block.mimeType, block.description].filter(Boolean).join(', ')
      return `[${block.title ?? block.name}](${block.uri})${about && `: ${about}`}`
    }
    case 'image':
    case 'audio':
      return `[${block.mimeType} ${block.type}, not shown]`
  }
}

function decoded(base64: string, mimeType = ''): string | undefined {
  const bytes = Buffer.from(base64, 'base64')
  return TEXT_TYPE.test(mimeType) && isUtf8(bytes) ? bytes.toString() : undefined
}
