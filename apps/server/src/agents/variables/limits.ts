import { type Json, type JsonObject, type Limits, nestsDeeperThan, stringifyJson } from '@skein/flow'
import { ApiError, limitExceeded } from '../../platform/errors.ts'

/** Every editor loads all variables, and every process keeps them in memory. */
const MOST = { variableBytes: 256 * 1024, allVariablesBytes: 4 * 1024 * 1024, variables: 1_000 }

const bytesOf = (value: Json) => Buffer.byteLength(stringifyJson(value))

function refusePast(limit: keyof typeof MOST, amount: number, subject: string): void {
  if (amount <= MOST[limit]) return
  const message = `${subject} is past the limit ${limit} (${MOST[limit].toLocaleString('en-US')})`
  throw new ApiError(422, 'limit-exceeded', message, { limit })
}

export function checkValue(value: Json, limits: Limits): void {
  if (nestsDeeperThan(value, limits.jsonDepth)) throw limitExceeded('The nesting of the value', 'jsonDepth', limits)
  refusePast('variableBytes', bytesOf(value), 'The size of the value')
}

/** `variables` are all that the organization would have. */
export function checkTotals(variables: JsonObject): void {
  refusePast('variables', Object.keys(variables).length, 'The number of variables')
  refusePast('allVariablesBytes', bytesOf(variables), 'The size of all variables together')
}
