import { WARNING_CODES } from '@skein/engine'
import * as z from 'zod'

const usage = z.object({ inputTokens: z.int(), outputTokens: z.int(), costUsd: z.number(), partial: z.boolean() })
const failure = z.object({ code: z.string(), message: z.string(), path: z.array(z.string()) })
const warning = failure.extend({ code: z.string().describe(`Such as ${WARNING_CODES.join(', ')}`) })

export const runSchema = z.looseObject({
  id: z.string(),
  agent: z.string(),
  revision: z.int().nullable(),
  status: z.enum(['queued', 'running', 'waiting', 'succeeded', 'failed', 'cancelled']),
  output: z.record(z.string(), z.unknown()).nullable(),
  error: failure.nullable(),
  warnings: z.array(warning),
  usage,
  waitingOn: z.array(z.object({ id: z.string(), message: z.string() })),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime().nullable(),
})

export const problemSchema = z.looseObject({
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  problems: z.array(z.looseObject({ message: z.string(), field: z.string().optional() })).optional(),
})
