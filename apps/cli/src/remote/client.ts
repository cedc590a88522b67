import { type Problem, parseJson, stringifyJson } from '@skein/flow'
import { Command } from 'commander'
import { type Config, readConfig } from '../project/config.ts'

export type RemoteOptions = { url?: string; org?: string; config?: string }

/** The server refused, and said why. */
export class ServerRefusal extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code: string | undefined,
    readonly problems: Problem[] = [],
  ) {
    super(message)
  }
}

export function remoteCommand(name: string): Command {
  return new Command(name)
    .option('--url <address>', 'the server (default: SKEIN_URL, then skein.yaml, then http://127.0.0.1:4800)')
    .option('--org <slug>', 'the organization (default: SKEIN_ORG, then skein.yaml, then default)')
    .option('--config <file>', 'the skein.yaml to use (default: the nearest)')
}

export class Client {
  readonly config: Config
  /** The server's address, as it was given. */
  readonly url: string
  readonly base: string
  private readonly key: string

  constructor(options: RemoteOptions) {
    this.config = readConfig(options.config)
    const { server } = this.config
    const url = options.url ?? (process.env.SKEIN_URL || server.url) ?? 'http://127.0.0.1:4800'
    const org = options.org ?? (process.env.SKEIN_ORG || server.org) ?? 'default'
    const variable = server.apiKeyEnv ?? 'SKEIN_API_KEY'
    if (!/^https?:\/\//.test(url) || !URL.canParse(url))
      throw new Error(`${url} is not an address such as http://127.0.0.1:4800`)
    this.url = url.replace(/\/+$/, '')
    this.base = `${this.url}/v1/${encodeURIComponent(org)}`
    this.key = process.env[variable]?.trim() ?? ''
    if (!this.key) throw new Error(`Set ${variable} to an API key. The studio makes them, under API keys.`)
  }

  async call<Answer>(method: 'GET' | 'POST', path: string, body?: object): Promise<Answer> {
    const headers = { 'x-api-key': this.key, ...(body && { 'content-type': 'application/json' }) }
    // A redirect would carry the key to another address.
    const response = await fetch(this.base + path, {
      method,
      headers,
      body: body && stringifyJson(body),
      redirect: 'manual',
    }).catch((error) => {
      throw new Error(
        `${new URL(this.base).origin} cannot be reached: ${error.cause?.code ?? error.cause?.message ?? error.message}`,
      )
    })
    const answer = (await response
      .text()
      .then(parseJson)
      .catch(() => undefined)) as { detail?: string; code?: string; problems?: Problem[] } | undefined
    if (response.ok && answer) return answer as Answer
    throw new ServerRefusal(
      answer?.detail ?? `${this.base} answered ${response.status}, and not as a Skein server does`,
      response.status,
      answer?.code,
      answer?.problems,
    )
  }
}
