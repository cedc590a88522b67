import {
  type ConnectionSettings,
  type Description,
  definitionOfConnection,
  type OperationSummary,
} from '@skein/connectors/connections'
import { own } from '@skein/flow'
import { ApiError, invalidInput } from '../../platform/errors.ts'
import type { Org } from '../context.ts'
import { useOutsideRun } from './outside-run.ts'

const TIMEOUT_MS = 120_000

/** The setting that gives the description, if these settings hold one. */
export const sourceKeyOf = (settings: ConnectionSettings) =>
  definitionOfConnection(settings.kind).source?.keys.find((key) => own<unknown>(settings, key) !== undefined)

/** Reads the description that the settings give. One that is not sound is a 422, and one out of reach a 424. */
export function describeConnection(
  org: Org,
  name: string,
  settings: ConnectionSettings,
  earlier?: OperationSummary[],
): Promise<Description> {
  const target = { name, settings: () => settings, operations: { about: {} } }
  const reading = useOutsideRun(
    org,
    target,
    (driver, filled, call) => {
      if (!driver.describe) throw new Error(`A connection of the kind ${settings.kind} has no description`)
      return driver.describe(filled, call, earlier)
    },
    { timeoutMs: TIMEOUT_MS, mayLackSecrets: true },
  )
  return reading.catch((error) => {
    if (!(error instanceof ApiError)) throw error
    if (error.code === 'invalid-input')
      throw invalidInput([{ field: sourceKeyOf(settings) ?? '', message: error.message }])
    throw error.code === 'limit-exceeded' ? new ApiError(422, error.code, error.message) : error
  })
}
