import { getRandomValues } from 'node:crypto'
import type { QuickJSContext, QuickJSHandle, Scope } from 'quickjs-emscripten-core'
import { JobRefusal } from '../threads/serve.ts'
import { type GuestResult, PRELUDE } from './guest/prelude.ts'
import type { HostFunctions } from './host-functions.ts'
import type { CodeJob, CodeResult } from './job.ts'

const FILE = 'code.js'
const POSITION = /code\.js:(\d+)/
const QUOTED_CHARACTERS = 120
const LONG_REPLY = 4096
/** The author may never have written a BigInt, and QuickJS does not say where one came from. */
const MIXED_NUMBERS = /^TypeError: cannot convert bigint to number/i
const BIGINT_HINT =
  '. A whole number of 16 digits or more may be a BigInt, which keeps its digits. Write x + 1n, or Number(x) to round it'

/** Runs one job in a context that nothing else has used. Every handle ends with `scope`. */
export function evaluate(vm: QuickJSContext, scope: Scope, job: CodeJob, functions: HostFunctions): CodeResult {
  const thrown = (handle: QuickJSHandle) => {
    const error = vm.dump(scope.manage(handle))
    return codeError(error?.message ? `${error.name}: ${error.message}` : String(error), error?.stack, job.source)
  }
  const take = (result: { value: QuickJSHandle; error?: undefined } | { error: QuickJSHandle }) => {
    if (result.error) throw thrown(result.error)
    return scope.manage(result.value)
  }

  const host = scope.manage(vm.newObject())
  for (const [name, answer] of Object.entries(functions)) {
    const lent = vm.newFunction(name, (request) => {
      const reply = answer(request ? vm.getString(request) : '')
      return typeof reply === 'string' ? newText(vm, reply) : reply ? vm.true : vm.false
    })
    vm.setProp(host, name, scope.manage(lent))
  }
  const mark = scope.manage(vm.newString(job.mark))
  const seed = scope.manage(vm.newString(`[${getRandomValues(new Int32Array(4))}]`))
  const prelude = take(vm.evalCode(PRELUDE, 'prelude.js', { type: 'global' }))
  const run = take(vm.callFunction(prelude, vm.undefined, host, mark, seed))
  // The source begins on the first line, so that an error's line number is the author's.
  const main = take(vm.evalCode(`(async function (input) {${job.source}\n})`, FILE, { type: 'global' }))
  const input = scope.manage(vm.newString(job.input))
  const promise = take(vm.callFunction(run, vm.undefined, main, input, scope.manage(vm.newNumber(job.resultBytes))))

  const jobs = vm.runtime.executePendingJobs()
  if (jobs.error) throw thrown(jobs.error)
  const state = vm.getPromiseState(promise)
  if (state.type === 'pending') throw new JobRefusal('code-error', 'The code waits for a promise that never settles')
  return readGuestResult(vm.getString(take(state)), job)
}

/** `newString` does not notice when its copy finds no room, so the room for a long text is tried first. */
function newText(vm: QuickJSContext, text: string): QuickJSHandle | { error: QuickJSHandle } {
  if (text.length > LONG_REPLY) {
    const room = vm.evalCode(`void ' '.repeat(${Buffer.byteLength(text) + 1})`)
    if (room.error) return { error: room.error }
    room.value.dispose()
  }
  return vm.newString(text)
}

function readGuestResult(text: string, job: CodeJob): CodeResult {
  const [head = '', json] = text.split('\n')
  // Copying a string out needs memory too, and gives nothing when there is none.
  if (!head) throw new JobRefusal('code-error', 'out of memory')
  const result: GuestResult = JSON.parse(head)
  switch (result.type) {
    case 'returned':
      return Buffer.byteLength(json ?? '') > job.resultBytes ? { tooLarge: true } : { json }
    case 'too-large':
      return { tooLarge: true }
    case 'threw':
      throw codeError(result.message, result.stack, job.source)
    case 'not-json':
      throw new JobRefusal('invalid-output', `The code's result cannot be written as JSON: ${result.message}`)
  }
}

function codeError(message: string, stack: string | undefined, source: string): JobRefusal {
  const position = POSITION.exec(stack ?? '')
  if (!position) return new JobRefusal('code-error', message)
  const lines = source.split('\n')
  // A bracket left open is noticed only on the wrapper's closing line.
  const line = Math.min(Number(position[1]), lines.length)
  const quoted = lines[line - 1]?.trim().slice(0, QUOTED_CHARACTERS)
  return new JobRefusal(
    'code-error',
    `${message} (line ${line}: ${quoted})${MIXED_NUMBERS.test(message) ? BIGINT_HINT : ''}`,
  )
}
