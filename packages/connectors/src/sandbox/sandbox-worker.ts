import variant from '@jitl/quickjs-singlefile-mjs-release-sync'
import { newQuickJSWASMModuleFromVariant, newVariant, Scope } from 'quickjs-emscripten-core'
import { JobRefusal, serve } from '../threads/serve.ts'
import { evaluate } from './evaluate.ts'
import { hostFunctions } from './host-functions.ts'
import { IntlService } from './intl-service.ts'
import { type CodeJob, type CodeResult, MEMORY_MB, timeoutMessage } from './job.ts'

declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer }
}

const MB = 1024 * 1024
const PAGES_PER_MB = 16
const INITIAL_MB = 16
/** The interpreter's own stack and tables, which share the memory with the code's values. */
const INTERPRETER_MB = 6
const STACK_BYTES = 2 * MB
/** The collector does not see the memory behind a format, so a thread that has made this many is replaced. */
const FORMATS_PER_THREAD = 2_000

// QuickJS's own limit does not add allocations up. A memory that cannot grow further is what stops a hoarder.
const wasmMemory = new WebAssembly.Memory({
  initial: INITIAL_MB * PAGES_PER_MB,
  maximum: (MEMORY_MB + INTERPRETER_MB) * PAGES_PER_MB,
})
const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))
const hasGrown = () => wasmMemory.buffer.byteLength > INITIAL_MB * MB
let formatsMade = 0

serve<CodeJob, CodeResult>((job, jobContext) => {
  const intl = new IntlService()
  const scope = new Scope()
  const deadline = performance.now() + job.timeoutMs
  let late = false
  const runtime = scope.manage(quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES }))
  runtime.setInterruptHandler(() => {
    late ||= performance.now() > deadline
    return late || jobContext.isStopped()
  })

  let outcome: CodeResult | JobRefusal
  let sound = true
  try {
    outcome = evaluate(scope.manage(runtime.newContext()), scope, job, hostFunctions(job.mark, intl, jobContext.log))
  } catch (error) {
    sound = error instanceof JobRefusal
    outcome = error instanceof JobRefusal ? error : new JobRefusal('code-error', String(error))
  }

  formatsMade += intl.formatsMade
  // WebAssembly memory never shrinks, and an interpreter that was stopped midway may not be able to free itself.
  if (!sound || late || hasGrown() || formatsMade >= FORMATS_PER_THREAD || !isFreed(scope)) jobContext.retire()

  if (late) throw new JobRefusal('timeout', timeoutMessage(job.timeoutMs))
  if (outcome instanceof JobRefusal) throw isOutOfMemory(outcome) ? outOfMemory() : outcome
  return outcome
})

function isFreed(scope: Scope): boolean {
  try {
    scope.dispose()
    return true
  } catch {
    return false
  }
}

/** With no room left for an error object, QuickJS throws `null`. */
function isOutOfMemory({ message }: JobRefusal): boolean {
  return message.includes('out of memory') || (hasGrown() && (message === 'null' || message === ''))
}

function outOfMemory(): JobRefusal {
  return new JobRefusal('code-error', `The code ran out of memory (${MEMORY_MB} MB)`)
}
