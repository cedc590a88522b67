import { conform, type Fields, type Json, type JsonObject, NumberTooLargeError, parseJson } from '@skein/flow'

const FENCE = /^(`{3,})[\w-]*[ \t]*\r?\n?([\s\S]*)\1$/

/** Parses the reply, or what is in a fence around the whole of it, and then checks it. */
export function readStructured(reply: string, fields: Fields): { value: JsonObject } | { reason: string } {
  let parsed: Json
  try {
    parsed = parseJson(FENCE.exec(reply.trim())?.[2] ?? reply)
  } catch (error) {
    return { reason: error instanceof NumberTooLargeError ? error.message : 'it is not JSON' }
  }
  const { value, misfits } = conform(parsed, fields, { unknownKeys: 'drop' })
  return misfits.length === 0 ? { value } : { reason: misfits.map(({ message }) => message).join('; ') }
}
