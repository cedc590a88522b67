import { type ChildProcess, fork, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import getPort from 'get-port'
import { V8_FLAGS } from '../../.ci/v8-flags.js'

export const ADMIN_KEY = 'browser-tests-admin-key-0123456789'

export const BIN = process.env.SKEIN_TEST_BIN ?? fileURLToPath(new URL('../../bin/skein.js', import.meta.url))
const HOST = fileURLToPath(new URL('host.js', import.meta.url))

/** A server that takes longer to stop is waiting for a run that the test left behind. Its host is killed. */
const STOP_MS = 2000

type Env = Record<string, string | undefined>

// A developer's own settings, such as a database URL, must never reach a test's server.
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(SKEIN_(?!STUDIO_DIR)|OTEL_)/.test(name)),
)

const isRunning = (child?: ChildProcess): child is ChildProcess => child?.exitCode === null && child.signalCode === null

let lastHost: ChildProcess | undefined

/** This worker's `host.js`. */
function host() {
  if (isRunning(lastHost)) return lastHost
  lastHost = fork(HOST, { env: inherited, silent: true, execArgv: V8_FLAGS })
  return lastHost
}

/** The built server, on a port and a data folder of its own. */
export class Server {
  log = ''
  readonly url: string
  readonly data: string
  #env: Env
  #byCommand: boolean
  #process: ChildProcess | undefined

  constructor(port: number, data: string, env: Env, byCommand: boolean) {
    this.url = `http://127.0.0.1:${port}`
    this.data = data
    this.#env = { ...inherited, SKEIN_ADMIN_KEY: ADMIN_KEY, SKEIN_ALLOW_HOSTS: '127.0.0.1', ...env }
    this.#byCommand = byCommand
  }

  /** With `byCommand` it is `skein serve` in a new process. Otherwise it runs in this worker's host. */
  static async create(env: Env, byCommand: boolean) {
    return new Server(await getPort({ host: '127.0.0.1' }), await mkdtemp(join(tmpdir(), 'skein-e2e-')), env, byCommand)
  }

  async start() {
    const flags = { port: new URL(this.url).port, data: this.data }
    const child = this.#byCommand
      ? spawn(process.execPath, [BIN, 'serve', '--port', flags.port, '--data', flags.data], { env: this.#env })
      : host()
    this.#process = child
    for (const stream of [child.stdout, child.stderr]) {
      stream?.removeAllListeners('data').on('data', (chunk) => {
        this.log += chunk
      })
    }
    const ready = this.#byCommand ? this.#answers() : this.#tellHost({ start: { flags, env: this.#env } })
    if (!(await ready)) throw new Error(`The server stopped while starting:\n${this.log}`)
  }

  /** A crash: the process is killed. */
  async stop() {
    if (!isRunning(this.#process)) return
    this.#process.kill('SIGKILL')
    await once(this.#process, 'exit')
  }

  /** On the same port and data, so an open page carries on. */
  async restart() {
    await this.stop()
    await this.start()
  }

  async dispose() {
    const stopped = !this.#byCommand && (await Promise.race([this.#tellHost({}), sleep(STOP_MS, false)]))
    if (!stopped) await this.stop()
    await rm(this.data, { recursive: true, force: true })
  }

  async #answers() {
    while (isRunning(this.#process)) {
      if ((await fetch(`${this.url}/healthz`).catch(() => undefined))?.ok) return true
      await sleep(50)
    }
    return false
  }

  /** Gives false if the host ends before it has answered. */
  #tellHost(message: object) {
    const child = this.#process
    if (!isRunning(child)) return false
    return new Promise<boolean>((resolve) => {
      const onExit = () => resolve(false)
      child.once('exit', onExit).once('message', () => {
        child.off('exit', onExit)
        resolve(true)
      })
      child.send(message)
    })
  }
}
