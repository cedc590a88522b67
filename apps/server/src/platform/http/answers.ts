// How a route says what it answers. These schemas describe and type the answers, and never parse them: an answer is
// sent as its handler gave it, so no field is lost and a large whole number keeps its digits.
import { isObject, type Json } from '@skein/flow'
import * as z from 'zod'

/** The schemas that have a name in the OpenAPI document, and so in generated clients. */
export const components = z.registry<{ id: string }>()

declare const hasName: unique symbol
export type NamedSchema<Schema extends z.ZodType = z.ZodType> = Schema & { [hasName]: true }

/** The name is public: clients are generated with it. */
export function named<Schema extends z.ZodType>(id: string, schema: Schema): NamedSchema<Schema> {
  components.add(schema, { id })
  return schema as NamedSchema<Schema>
}

/** An answer that the handler writes to `reply` itself: a file, a stream, or with no media types, no body at all. */
export type RawAnswer = {
  description: string
  /** By media type. The schema of `text/event-stream` is that of one event. */
  content: Record<string, NamedSchema | 'bytes'>
}

/** By status. A schema by itself means JSON. Any route may also refuse with a problem document. */
export type Answers = Record<number, NamedSchema | RawAnswer>

export const contentOf = (answer: Answers[number]): RawAnswer['content'] =>
  'content' in answer ? answer.content : { 'application/json': answer }

/** What a handler returns for a JSON answer whose status is not 200. */
export class WithStatus<Status extends number, Body> {
  readonly status: Status
  readonly body: Body
  readonly headers: Record<string, string>

  constructor(status: Status, body: Body, headers: Record<string, string> = {}) {
    this.status = status
    this.body = body
    this.headers = headers
  }
}

/** For a handler that returns nothing. */
export const emptySchema = named('Empty', z.object({}).describe('An object with no members'))

export const timeSchema = z.iso.datetime()
export const anyJsonSchema = z.custom<Json>()
/** The JSON Schema of a `z.custom` that takes any object. */
export const ANY_OBJECT = { type: 'object', additionalProperties: true }
export const anyObjectSchema = z.custom<Record<string, unknown>>(isObject).meta(ANY_OBJECT)
