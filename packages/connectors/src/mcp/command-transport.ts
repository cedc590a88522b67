import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { getDefaultEnvironment } from '@modelcontextprotocol/sdk/client/stdio.js'
import { deserializeMessage, serializeMessage } from '@modelcontextprotocol/sdk/shared/stdio.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js'
import spawn from 'cross-spawn'
import type { CommandServer } from './config.ts'
import { answeredBy, linesOf } from './lines.ts'
import { failedAnswer, markedMessage, marks, TOO_LARGE } from './messages.ts'

const PATIENCE_MS = 2_000

/** The stdio transport. The SDK's own rounds large numbers, and ends the whole program at one long message. */
export class CommandTransport implements Transport {
  onclose?: Transport['onclose']
  onerror?: Transport['onerror']
  onmessage?: Transport['onmessage']
  readonly #server: CommandServer
  readonly #longest: number
  readonly #onStderr: (text: string) => void
  #child: ChildProcessWithoutNullStreams | undefined
  #ended: Promise<unknown> = Promise.resolve()

  constructor(server: CommandServer, longest: number, onStderr: (text: string) => void) {
    this.#server = server
    this.#longest = longest
    this.#onStderr = onStderr
  }

  async start(): Promise<void> {
    const { command, args, env, cwd } = this.#server
    const options = { cwd, env: { ...getDefaultEnvironment(), ...env }, windowsHide: true }
    const child = spawn(command, args, options) as ChildProcessWithoutNullStreams
    this.#child = child
    for (const part of [child, child.stdin]) part.on('error', (error: Error) => this.onerror?.(error))
    child.stderr.setEncoding('utf8').on('data', this.#onStderr)
    const read = this.#read(child.stdout).catch((error) => {
      this.onerror?.(error)
      void this.close()
    })
    // A program's last answer is still handed on after it has ended.
    this.#ended = Promise.all([read, new Promise((closed) => child.on('close', closed))]).then(() => {
      this.#child = undefined
      this.onclose?.()
    })
    await once(child, 'spawn')
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.#child) throw new Error('Not connected')
    this.#child.stdin.write(marks.unmark(serializeMessage(message)))
  }

  /** In the order that the protocol gives: the end of its input, then a signal that it can catch, then one that it cannot. */
  async close(): Promise<void> {
    const child = this.#child
    this.#child = undefined
    if (!child) return
    child.stdin.end()
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      await Promise.race([this.#ended, sleep(PATIENCE_MS, undefined, { ref: false })])
      child.kill(signal)
    }
  }

  async #read(output: AsyncIterable<Uint8Array>): Promise<void> {
    for await (const line of linesOf(output, this.#longest)) {
      const text = typeof line === 'string' ? markedMessage(line) : failedAnswer(answeredBy(line), TOO_LARGE)
      try {
        this.onmessage?.(deserializeMessage(text))
      } catch (error) {
        // Many programs also print lines that are no message.
        this.onerror?.(error as Error)
      }
    }
  }
}
