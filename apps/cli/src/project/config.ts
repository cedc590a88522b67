import { existsSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import {
  DEFAULT_LIMITS,
  type Json,
  limitMessage,
  mapValues,
  nestsDeeperThan,
  parseDocumentText,
  variableNameSchema,
} from '@skein/flow'
import * as z from 'zod'
import { readText } from './read-text.ts'

const envName = z.string().regex(/^[A-Za-z_]\w*$/, 'Expected the name of an environment variable, not its value')
const names = z.array(z.string()).default([])

// An alias may stand within its own anchor, which nests without end.
const value = z.custom<Json>(
  (given) => !nestsDeeperThan(given, DEFAULT_LIMITS.jsonDepth),
  limitMessage('The nesting of the value', 'jsonDepth', DEFAULT_LIMITS),
)
const variablesSchema = z.record(variableNameSchema, value, {
  error: (issue) => (issue.code === 'invalid_key' ? issue.issues[0]?.message : 'Expected lines such as NAME: value'),
})

/** The server's own schemas judge these, where they are used. */
const settings = z.looseObject({}, 'Expected its settings')
const mcpServersSchema = z.union(
  [
    z.array(z.string()).transform((all) => Object.fromEntries(all.map((name) => [name, null]))),
    z.record(z.string(), settings.nullable()),
  ],
  'Expected a list of names, or lines such as name: { url: … }',
)

const configSchema = z.strictObject({
  agents: z.string().optional(),
  models: z
    .record(
      z.string(),
      z.looseObject({
        apiKeyEnv: envName.optional(),
        fallback: z.string().optional(),
        apiKey: z.never('Keep the key out of this file, and name its environment variable in apiKeyEnv').optional(),
      }),
    )
    .default({}),
  secrets: z.record(z.string(), envName).default({}),
  variables: variablesSchema.default({}),
  allowHosts: names,
  knowledge: names,
  connections: z.record(z.string(), settings).default({}),
  mcpServers: mcpServersSchema.default({}),
  server: z
    .strictObject({ url: z.string().optional(), org: z.string().optional(), apiKeyEnv: envName.optional() })
    .default({}),
})

/** `agents` is an absolute path here. `documents` are those of the files that describe connections, by their names. */
export type Config = z.infer<typeof configSchema> & { file: string; documents: Map<string, string> }

export const CONFIG_NAME = 'skein.yaml'

function nearestConfig(folder: string): string | undefined {
  const file = join(folder, CONFIG_NAME)
  return existsSync(file) ? file : dirname(folder) === folder ? undefined : nearestConfig(dirname(folder))
}

/** A description that is written out has several lines, or is JSON. */
export const isPath = (document: unknown): document is string =>
  typeof document === 'string' && /^[^{\n][^\n]*$/.test(document)

/** The file that was named, else the nearest one at or above `near`, else above the working folder. There may be none. */
export function readConfig(named: string | undefined, near = '.'): Config {
  const file = named ?? nearestConfig(resolve(near)) ?? nearestConfig(process.cwd())
  if (file === undefined) return { ...configSchema.parse({}), file: CONFIG_NAME, documents: new Map() }
  try {
    const config = configSchema.parse(parseDocumentText(readText(file)) ?? {})
    const beside = (path: string) => resolve(dirname(file), path)
    const documents = Object.entries(config.connections).flatMap(([name, { document }]): [string, string][] =>
      isPath(document) ? [[name, beside(document)]] : [],
    )
    return {
      ...config,
      agents: config.agents && beside(config.agents),
      file: relative('.', file),
      documents: new Map(documents),
    }
  } catch (error) {
    throw new Error(
      `${file} is not valid:\n${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}`,
    )
  }
}

function readEnv(name: string, purpose: string): string {
  const value = process.env[name]
  if (!value) throw new Error(`${name} is not set. ${CONFIG_NAME} names it for ${purpose}.`)
  return value
}

const only = <T>(record: Record<string, T>, wanted: string[]) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => wanted.includes(name)))

function withFallbacks(models: Config['models'], names: string[]): string[] {
  const all = new Set(names)
  for (const name of all) all.add(models[name]?.fallback ?? name)
  return [...all]
}

/** Only what a run needs is read, so the keys of other models need not be set. */
export const readModels = ({ models }: Config, needed: string[]) =>
  mapValues(only(models, withFallbacks(models, needed)), ({ apiKeyEnv, ...model }, name) => ({
    ...model,
    apiKey: apiKeyEnv && readEnv(apiKeyEnv, `the model ${name}`),
  }))

export const readSecrets = ({ secrets }: Config, needed: string[]) =>
  mapValues(only(secrets, needed), (name, secret) => readEnv(name, `the secret ${secret}`))

export const readSecretsThatAreSet = (config: Config, wanted: string[]) =>
  readSecrets(
    config,
    wanted.filter((secret) => process.env[config.secrets[secret] ?? '']),
  )
