import { CallError, type SandboxPort } from '@skein/engine'
import {
  type Json,
  type Limits,
  limitMessage,
  NumberMarks,
  NumberTooLargeError,
  nestsDeeperThan,
  parseJson,
} from '@skein/flow'
import type { Owner } from '../threads/fair-queue.ts'
import { WorkerPool } from '../threads/pool.ts'
import { spawnWorker } from '../threads/spawn.ts'
import { type CodeJob, type CodeResult, timeoutMessage } from './job.ts'

const THREADS = 4
/** Code that ends within this time does not wait for code that runs long. */
const TRIAL_MS = 250
/** QuickJS stops itself on time, except inside a long native call. This much later, its thread is killed. */
const GRACE_MS = 300
/** Enough that QuickJS meets its own stack limit, which gives a line number, before the thread meets this one. */
const THREAD_STACK_MB = 64

type RunArguments = Parameters<SandboxPort['run']>

/** Runs authors' JavaScript in QuickJS. One instance serves every organization: no job can see another. */
export class Sandbox implements SandboxPort {
  readonly #limits: Limits
  readonly #pool = new WorkerPool<CodeJob, CodeResult>(
    THREADS,
    () => spawnWorker('sandbox-worker', import.meta.url, { stackSizeMb: THREAD_STACK_MB }),
    TRIAL_MS,
  )

  constructor(options: { limits: Limits }) {
    this.#limits = options.limits
  }

  async run(
    { source, input, timeoutMs }: RunArguments[0],
    call: RunArguments[1],
    owner: Owner = [],
  ): Promise<Json | undefined> {
    const limits = this.#limits
    const marks = new NumberMarks()
    const result = await this.#pool.run(
      { source, input: marks.stringify(input), mark: marks.mark, timeoutMs, resultBytes: limits.resultBytes },
      {
        signal: call.signal,
        // One step's many members do not hold up the run's other steps.
        owner: [...owner, source],
        onLog: (line) => call.onLog(line),
        onRestart: () => call.onRestart?.(),
        killAfterMs: timeoutMs + GRACE_MS,
        killed: () => new CallError('timeout', timeoutMessage(timeoutMs)),
        crashed: (cause) => new CallError('code-error', `The sandbox stopped: ${cause.message}`),
      },
    )
    if ('tooLarge' in result) {
      throw new CallError('limit-exceeded', limitMessage("The code's result", 'resultBytes', limits))
    }
    const value = result.json === undefined ? undefined : parseResult(result.json)
    if (nestsDeeperThan(value, limits.jsonDepth)) {
      throw new CallError('limit-exceeded', limitMessage("The nesting of the code's result", 'jsonDepth', limits))
    }
    return value
  }

  close(): Promise<void> {
    return this.#pool.close()
  }
}

function parseResult(json: string): Json {
  try {
    return parseJson(json)
  } catch (error) {
    throw error instanceof NumberTooLargeError ? new CallError('invalid-output', error.message) : error
  }
}
