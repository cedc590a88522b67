import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const BIN = process.env.SKEIN_TEST_BIN ?? fileURLToPath(new URL('../bin/skein.js', import.meta.url))

/** The built server, or a `worker`, as a process of its own, on a temporary data folder that survives its restarts. */
export class ServerProcess {
  key = 'server-process-admin-key-0123456789'
  origin = undefined
  log = ''
  #child

  constructor({
    data = mkdtempSync(join(tmpdir(), 'skein-process-')),
    env = {},
    nodeFlags = [],
    bin = BIN,
    worker = false,
  } = {}) {
    this.data = data
    this.env = { ...process.env, SKEIN_ADMIN_KEY: this.key, SKEIN_ALLOW_HOSTS: '127.0.0.1', ...env }
    this.nodeFlags = nodeFlags
    this.bin = bin
    this.job = worker ? ['worker'] : ['serve', '--port', '0']
  }

  get pid() {
    return this.#child.pid
  }

  /** Resolves once it is ready, and rejects with its output if it exits first. */
  start() {
    const command = [...this.nodeFlags, this.bin, ...this.job, '--data', this.data]
    const child = spawn(process.execPath, command, { env: this.env, stdio: ['ignore', 'pipe', 'pipe'] })
    this.#child = child
    let output = ''
    return new Promise((ready, failed) => {
      child.once('close', () => failed(new Error(`The server exited:\n${output}`)))
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
          this.log += text
          output += text
          this.origin ??= output.match(/ready at (http:[^\s,]+),/)?.[1]
          if (this.origin || output.includes('worker is ready')) ready(this)
        })
      }
    })
  }

  get ending() {
    return this.#child.signalCode ?? `exit code ${this.#child.exitCode}`
  }

  get isRunning() {
    return this.#child?.exitCode === null && this.#child.signalCode === null
  }

  /** Gives the exit code, which is `null` if the signal ended it. */
  async kill(signal = 'SIGKILL') {
    if (this.isRunning && this.#child.kill(signal)) await once(this.#child, 'exit')
    this.origin = undefined
    return this.#child?.exitCode
  }

  /** Suspends it until `meanwhile` is done, as a paused virtual machine would be. */
  async freeze(meanwhile) {
    this.#child.kill('SIGSTOP')
    await meanwhile().finally(() => this.#child.kill('SIGCONT'))
  }

  async remove() {
    await this.kill()
    rmSync(this.data, { recursive: true, force: true })
  }

  async api(method, path, body, headers) {
    const response = await fetch(`${this.origin}/v1/default${path}`, {
      method,
      headers: { 'x-api-key': this.key, ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
    return { status: response.status, body: await response.json() }
  }

  async ok(method, path, ...rest) {
    const { status, body } = await this.api(method, path, ...rest)
    if (status >= 300) throw new Error(`${method} ${path}: ${status} ${JSON.stringify(body)}`)
    return body
  }

  deploy(...agents) {
    return this.ok('POST', '/agents:import', { agents, deploy: true })
  }
}
