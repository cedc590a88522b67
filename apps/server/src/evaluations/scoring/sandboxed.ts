import { CallError } from '@skein/engine'
import { describeValue, isObject, type Json, type JsonObject, toText } from '@skein/flow'
import type { Org } from '../../runs/context.ts'
import { failed, PASSED, type ScoreResult, undecided } from './score-result.ts'
import { show } from './values.ts'

const TIMEOUT_MS = 5_000
const MATCH = "return new RegExp(input.pattern, input.ignoreCase ? 'i' : '').test(input.text)"

export async function scoreCode(
  org: Org,
  source: string,
  input: JsonObject,
  signal: AbortSignal,
): Promise<ScoreResult> {
  let returned: Json | undefined
  try {
    returned = await org.app.connectors.sandbox.run({ source, input, timeoutMs: TIMEOUT_MS }, { signal, onLog() {} }, [
      org.id,
    ])
  } catch (error) {
    if (!(error instanceof CallError)) throw error
    return undecided(error.message)
  }
  const { pass, reason = null } = isObject(returned) ? returned : { pass: returned, reason: null }
  if (typeof pass !== 'boolean') {
    return undecided(`The code must return true, false or { pass, reason }, not ${describeValue(returned)}`)
  }
  return { verdict: pass ? 'passed' : 'failed', reason: toText(reason) || (pass ? null : 'The code returned false') }
}

/** In the sandbox, where a pattern that never ends can be stopped. */
export async function scorePattern(
  org: Org,
  output: Json,
  { pattern, ignoreCase = false }: { pattern: Json; ignoreCase?: boolean },
  signal: AbortSignal,
): Promise<ScoreResult> {
  if (typeof pattern !== 'string') return undecided(`The case expects ${describeValue(pattern)}, not a pattern`)
  const outcome = await scoreCode(org, MATCH, { pattern, ignoreCase, text: toText(output) }, signal)
  if (outcome.verdict === 'error') return outcome
  return outcome.verdict === 'passed' ? PASSED : failed(`${show(output)} does not match /${pattern}/`)
}
