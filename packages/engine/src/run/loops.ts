import { DEFAULTS, describeValue, holds, type Json, type LoopValues, limitMessage, type Step } from '@skein/flow'
import { measure } from '../journal/measure.ts'
import type { SpanNode } from '../journal/span.ts'
import { CallError } from '../ports.ts'
import { type Permit, Semaphore } from '../work/semaphore.ts'
import { delay } from '../work/suspend.ts'
import type { Unit } from '../work/unit.ts'
import type { StepContext } from './step-context.ts'

/** Performs one member or round in an item span. */
export type RunMember = (index: number, bindings: LoopValues, permit?: Permit) => Promise<SpanNode>

export async function runForEach(
  forEach: NonNullable<Step['forEach']>,
  { unit, values }: StepContext,
  runMember: RunMember,
): Promise<Json> {
  const list = values.get(['forEach', 'in'])
  if (!Array.isArray(list))
    throw new CallError('invalid-input', `forEach.in must be a list, not ${describeValue(list)}`)
  checkLoopSize(unit, list.length)
  if (unit.span.notes.total === undefined) unit.note({ total: list.length })

  const semaphore = new Semaphore(forEach.concurrency ?? DEFAULTS.loopConcurrency)
  const members: SpanNode[] = new Array(list.length)
  const items: Json[] = new Array(list.length)
  const grow = resultSizeGuard(unit)
  await new Promise<void>((resolve, reject) => {
    let left = list.length
    const launch = async () => {
      for (const [index, item] of list.entries()) {
        const permit = await semaphore.permit()
        runMember(index, { item, index }, permit)
          .then((span) => {
            members[index] = span
            unit.hold(span.output)
            return unit.read(span.output)
          })
          .then((result) => {
            items[index] = result
            grow(result)
            permit.release()
            if (--left === 0) resolve()
          })
          .catch(reject)
      }
    }
    if (left === 0) resolve()
    launch().catch(reject)
  })
  const errors = members.flatMap(({ error }, index) =>
    error ? [{ index, code: error.code, message: error.message }] : [],
  )
  return { items, errors }
}

export async function runRepeat(
  repeat: NonNullable<Step['repeat']>,
  { unit, values }: StepContext,
  runMember: RunMember,
): Promise<Json> {
  const items: Json[] = []
  const grow = resultSizeGuard(unit)
  for (let index = 0; ; index++) {
    checkLoopSize(unit, index + 1)
    const previous = items.at(-1) ?? null
    const round = await runMember(index, { index, loop: { previous } })
    unit.hold(round.output)
    const result = await unit.read(round.output)
    items.push(result)
    grow(result)
    const operands = values.with({ index, loop: { previous, result } })
    const isMet = holds(repeat.until, ['repeat', 'until'], (path) => operands.get(path))
    const exhausted = !isMet && items.length >= repeat.max
    if (exhausted) unit.note({ exhausted })
    if (isMet || exhausted) return { items, last: result, exhausted }
    if (!repeat.delayMs) continue
    const since = startOfDelay(unit, round, index)
    if (since !== null) await delay(unit, `round.${index}`, since, Number(repeat.delayMs))
  }
}

/** When the round really ended, which for a reused one was in an earlier try or run. `null` if that got past the delay. */
function startOfDelay({ earlier, replayed }: Unit, round: SpanNode, index: number): number | null {
  if (!round.reused) return round.endedAt
  const loops = replayed ? [...earlier, replayed] : earlier
  if (loops.some(({ children }) => children.length > index + 1)) return null
  const original = loops.map(({ children }) => children[index]).find((same) => same && !same.reused)
  return (original ?? round).endedAt
}

function checkLoopSize({ runtime: { limits } }: Unit, size: number): void {
  if (size > limits.loopSize)
    throw new CallError('limit-exceeded', limitMessage('The number of members or rounds', 'loopSize', limits))
}

/** Stops a loop as soon as its result is sure to be too large, not after every member has been paid for. */
function resultSizeGuard({ runtime: { limits } }: Unit): (result: Json) => void {
  let bytes = 0
  return (result) => {
    bytes += measure(result).bytes
    if (bytes > limits.resultBytes)
      throw new CallError('limit-exceeded', limitMessage("The loop's result", 'resultBytes', limits))
  }
}
