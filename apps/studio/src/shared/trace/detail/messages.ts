import { isFileValue, type Json } from '@skein/flow'
import * as z from 'zod'
import { readTyped } from '../../values/field-of-value.ts'

// A huge value arrives shortened, with notes in place of some members. What no longer fits is left out.
const those = <T>(schema: z.ZodType<T>) =>
  z
    .array(z.unknown())
    .catch([])
    .transform((members) => members.flatMap((member) => schema.safeParse(member).data ?? []))

const callSchema = z.object({ id: z.string(), name: z.string(), arguments: z.string() })

const messageSchema = z.object({
  role: z.enum(['system', 'user', 'assistant', 'tool']),
  text: z.string().catch(''),
  name: z.string().optional(),
  reasoning: z.string().optional(),
  cutOff: z.boolean().optional(),
  files: z
    .array(z.unknown())
    .catch([])
    .transform((files) => files.filter(isFileValue)),
  toolCalls: those(callSchema),
})

export type ModelMessage = z.infer<typeof messageSchema>

/** The messages that a model call added to its step's conversation. */
export const messagesOf = (input: Json): ModelMessage[] =>
  z.object({ messages: those(messageSchema) }).safeParse(input).data?.messages ?? []

export const replyOf = (output: Json): ModelMessage | undefined =>
  typeof output === 'object' && output !== null
    ? messageSchema.safeParse({ ...output, role: 'assistant' }).data
    : undefined

/** The object or list that a text spells, as a structured reply or a tool's arguments do. */
export function structureOf(text: string): Json | undefined {
  const value = readTyped(text)
  return typeof value === 'object' && value !== null ? value : undefined
}
