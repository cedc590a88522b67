import { type JsonObject, originalName, type StepOf, stringifyJson } from '@skein/flow'
import type { ModelOutput } from '../calls/model.ts'
import { CallError, type HistoryTurn, type Message, type SessionRun } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import { asGrowingList } from '../values/pack.ts'
import type { Unit } from '../work/unit.ts'
import { messagesOfTurns } from './turn-messages.ts'

export function keepsHistory({ history }: StepOf<'llm'>, { unit, frame }: StepContext): boolean {
  return history !== undefined && !frame.fresh && unit.runtime.request.sessionId !== null
}

/** A single text is itself; anything else is JSON. */
export function textOfFields(fields: JsonObject): string {
  const [only, ...others] = Object.values(fields)
  return typeof only === 'string' && others.length === 0 ? only : stringifyJson(fields)
}

const MARKS: Record<string, string> = {
  failed: '[This run failed, and gave no answer.]',
  cancelled: '[This run was cancelled, and gave no answer.]',
  waiting: '[This run is waiting for a person to decide, and goes on by itself. Do not start it again.]',
}

function turnOfRun({ input, output, status }: SessionRun): HistoryTurn {
  return {
    prompt: textOfFields(input),
    answer: output ? textOfFields(output) : (MARKS[status] ?? '[This run has no answer yet.]'),
  }
}

export async function historyOf(step: StepOf<'llm'>, context: StepContext): Promise<HistoryTurn[]> {
  const { unit, frame } = context
  const { ports, request } = unit.runtime
  const { sessionId, history: given } = request
  if (!step.history || frame.fresh) return []
  const { turns: count, scope } = step.history
  if (given) return unit.remember('history', async () => asGrowingList(given.slice(-count)))
  if (sessionId === null) return []
  const historyName = originalName(frame.document, 'steps', step.name)
  if (historyName !== step.name) unit.note({ historyName })
  const read = async () =>
    scope === 'session'
      ? (await ports.history.runs(sessionId, request.id, count)).map(turnOfRun)
      : ports.history.turns(sessionId, request.id, frame.document.slug, historyName, count)
  return unit.remember('history', async () => {
    const known = unit.runtime.replay?.historyOf(unit.span, step)
    return asGrowingList(await (known ? unit.read(known) : unit.work(read)))
  })
}

/** What a model step sends in its first call. */
export type Opening = { system: string; history: HistoryTurn[]; prompt: Message }

export function messagesOf({ system, history, prompt }: Opening): Message[] {
  return [...(system ? [{ role: 'system', text: system } as const] : []), ...messagesOfTurns(history), prompt]
}

/** `turnsLeftOut` is journalled with the answer, so that later calls and every resume go on from the same turns. */
export type FittedAnswer = ModelOutput & { turnsLeftOut?: number }

/** Only the port knows the window, and only the provider the tokens. So each refusal leaves out the oldest quarter of what is left. */
export async function fitHistory(
  unit: Unit,
  history: HistoryTurn[],
  complete: (kept: HistoryTurn[]) => Promise<ModelOutput>,
): Promise<FittedAnswer> {
  for (let kept = history.length; ; kept = Math.floor(kept * 0.75)) {
    const turnsLeftOut = history.length - kept
    try {
      const answer = await complete(history.slice(turnsLeftOut))
      if (turnsLeftOut === 0) return answer
      const message = `The oldest ${turnsLeftOut} of ${history.length} earlier turns did not fit the model's window`
      unit.warn('history-trimmed', `${message}, and ${turnsLeftOut === 1 ? 'was' : 'were'} left out`)
      return { ...answer, turnsLeftOut }
    } catch (error) {
      if (!(error instanceof CallError && error.tooLong) || kept === 0) throw error
    }
  }
}
