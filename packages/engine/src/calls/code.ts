import {
  conform,
  DEFAULTS,
  describeValue,
  type Fields,
  isObject,
  type Json,
  type JsonObject,
  type Quantity,
} from '@skein/flow'
import { CallError } from '../ports.ts'
import { checkSize } from '../work/perform.ts'
import type { Unit } from '../work/unit.ts'

/** The code of a step or a tool. It has no effects, so it need not wait for the disk. */
export async function runCode(
  unit: Unit,
  code: { source: string; output?: Fields; timeoutMs?: Quantity },
  input: Json,
): Promise<JsonObject> {
  const { ports, limits } = unit.runtime
  const job = { source: code.source, input, timeoutMs: Number(code.timeoutMs ?? DEFAULTS.codeTimeoutMs) }
  const logs: string[] = []
  unit.listen({ closed: () => logs.length > 0 && unit.note({ logs: [...logs] }) })
  const log = { onLog: (line: string) => logs.push(line), onRestart: () => logs.splice(0) }
  const returned = await unit.work((signal) => ports.sandbox.run(job, { signal, ...log }))
  if (!isObject(returned))
    throw new CallError('invalid-output', `The code must return an object, not ${describeValue(returned)}`)
  checkSize(returned, 'The result', limits)
  if (!code.output) return returned
  const { value, misfits } = conform(returned, code.output, { unknownKeys: 'drop' })
  if (misfits.length === 0) return value
  throw new CallError(
    'invalid-output',
    `The code's result does not fit its output: ${misfits.map(({ message }) => message).join('; ')}`,
  )
}
