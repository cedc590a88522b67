import { join, resolve } from 'node:path'
import { getHeapStatistics } from 'node:v8'
import { DEFAULT_LIMITS, type Limits, mapValues } from '@skein/flow'
import * as z from 'zod'

export type Flags = { port?: string | number; host?: string; data?: string }
export type Env = Readonly<Record<string, string | undefined>>
export type Settings = ReturnType<typeof readSettings>

const portSchema = z.coerce.number('expected a port number').int().min(0).max(65_535)
const limitSchema = z.coerce.number('expected a whole number').int('expected a whole number').positive()
const keySchema = z.string().min(24, 'it must have 24 characters or more')
const countSchema = z.coerce.number('expected a whole number').int('expected a whole number').min(0)
const urlSchema = z.string().regex(/^postgres(ql)?:\/\//, 'expected postgres://user:password@host/database')
const publicUrlSchema = z
  .url({ protocol: /^https?$/, error: 'expected an address such as https://skein.example.com' })
  .transform((url) => new URL(url).href.replace(/\/$/, ''))
const levelSchema = z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'])

/** `requestBytes` is set by `SKEIN_LIMIT_REQUEST_BYTES`. */
const limitVariable = (name: string) => `SKEIN_LIMIT_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`

/** What grows with use gets a share of the heap. The shares leave room, since a value takes more memory than its text. */
export const shareOfHeap = (parts: number) => Math.floor(getHeapStatistics().heap_size_limit / parts)

const defaultLimits = (): Limits => ({ ...DEFAULT_LIMITS, runMemoryBytes: shareOfHeap(4) })

export const databaseFileOf = ({ dataDir }: Settings) => join(dataDir, 'skein.db')

/** A flag wins over its variable, and an empty variable counts as unset. */
export function readSettings(flags: Flags, env: Env) {
  function read<T>(name: string, schema: z.ZodType<T>, value: unknown = env[name] || undefined): T | undefined {
    if (value === undefined) return undefined
    const result = schema.safeParse(value)
    if (!result.success) throw new Error(`${name} is not valid: ${result.error.issues[0]?.message}`)
    return result.data
  }
  const databaseUrl = read('SKEIN_DATABASE_URL', urlSchema)
  if (databaseUrl && !env.SKEIN_ENCRYPTION_KEY) {
    throw new Error(
      'With SKEIN_DATABASE_URL, set SKEIN_ENCRYPTION_KEY too: one long random value, the same on every machine',
    )
  }
  const metricsPort = read('SKEIN_METRICS_PORT', portSchema)
  const token = read('SKEIN_METRICS_TOKEN', keySchema)
  if (metricsPort !== undefined && !token) throw new Error('With SKEIN_METRICS_PORT, set SKEIN_METRICS_TOKEN too')
  return {
    port: (flags.port === undefined ? read('SKEIN_PORT', portSchema) : read('--port', portSchema, flags.port)) ?? 4800,
    host: flags.host ?? (env.SKEIN_HOST || '127.0.0.1'),
    publicUrl: read('SKEIN_PUBLIC_URL', publicUrlSchema),
    dataDir: resolve(flags.data ?? (env.SKEIN_DATA || '.skein')),
    databaseUrl,
    runsPerOrg: read('SKEIN_RUNS_PER_ORG', limitSchema) ?? 5000,
    runsPerWorker: read('SKEIN_RUNS_PER_WORKER', countSchema) ?? 5000,
    openBodiesBytes: read('SKEIN_OPEN_BODIES_BYTES', limitSchema) ?? shareOfHeap(8),
    readers: {
      memoryBytes: read('SKEIN_READERS_MEMORY_BYTES', limitSchema) ?? 64 * 2 ** 20,
      fileBytes: read('SKEIN_READERS_FILE_BYTES', countSchema) ?? 2 ** 30,
      timeoutMs: read('SKEIN_READERS_TIMEOUT_MS', limitSchema) ?? 60_000,
    },
    metrics: metricsPort !== undefined && token ? { port: metricsPort, token } : undefined,
    adminKey: read('SKEIN_ADMIN_KEY', keySchema),
    encryptionKey: env.SKEIN_ENCRYPTION_KEY || undefined,
    allowHosts: (env.SKEIN_ALLOW_HOSTS ?? '')
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
    trustProxy: env.SKEIN_TRUST_PROXY || undefined,
    logLevel: read('SKEIN_LOG_LEVEL', levelSchema) ?? 'info',
    limits: mapValues(defaultLimits(), (value, name) => read(limitVariable(name), limitSchema) ?? value) as Limits,
  }
}
