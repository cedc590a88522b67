import {
  canonicalText,
  conform,
  didYouMean,
  isObject,
  type JsonObject,
  own,
  parseJson,
  stringifyJson,
} from '@skein/flow'
import { hashOfText } from '@skein/store/agents'
import type { StoredCase } from '@skein/store/evals'
import * as z from 'zod'
import type { Org } from '../../agents/context.ts'
import { ApiError } from '../../platform/errors.ts'
import type { Shape } from './shape.ts'

export const MAX_CASES = 100_000

/** What a case may hold besides its input and expected output. Each is an object. */
export const EXTRAS = ['context', 'effects', 'approvals', 'calls'] as const

export type Case = { input: JsonObject; expected: JsonObject } & { [Extra in (typeof EXTRAS)[number]]?: JsonObject }

/** In a file or a bundle, a case may say who labelled it. One that does not follows its dataset's `modelLabelled`. */
export type MarkedCase = Case & { modelLabelled?: boolean }

/** As the wire carries it: the recursive type of JSON is too deep for tRPC's inference. */
export type CaseView = { [Part in keyof Case]: Record<string, unknown> }

const part = z.custom<Record<string, unknown>>(isObject, 'Expected an object').transform((value) => value as JsonObject)

export const caseSchema = z.strictObject({
  input: part,
  expected: part,
  context: part.optional(),
  effects: part.optional(),
  approvals: part.optional(),
  calls: part.optional(),
})

export const markedCaseSchema = caseSchema.extend({ modelLabelled: z.boolean().optional() })

export function tooManyCases(): ApiError {
  const message = `The dataset is past the limit datasetCases (${MAX_CASES.toLocaleString('en-US')})`
  return new ApiError(422, 'limit-exceeded', message, { limit: 'datasetCases' })
}

/** Each `field` is a path in the case, such as `input.text`. A file's id is only looked up when the case runs. */
export function faultsOf(given: Case, shape: Shape): { field: string; message: string }[] {
  const { misfits } = conform(given.input, shape.inputs, { unknownKeys: 'refuse', file: (_, value) => value })
  const faults = misfits.map(({ field, message }) => ({ field: `input.${field}`, message }))
  for (const name of Object.keys(given.expected)) {
    if (own(shape.outputs, name)) continue
    const message = `The agent has no output ${name}.${didYouMean(name, Object.keys(shape.outputs))}`
    faults.push({ field: `expected.${name}`, message })
  }
  for (const [path, decision] of Object.entries(given.approvals ?? {})) {
    if (typeof (isObject(decision) ? decision.approved : decision) === 'boolean') continue
    faults.push({ field: `approvals.${path}`, message: 'A decision is true, false or { approved, comment?, data? }' })
  }
  for (const [name, called] of Object.entries(given.calls ?? {})) {
    if (typeof called !== 'boolean') faults.push({ field: `calls.${name}`, message: 'Expected true or false' })
  }
  return faults
}

export function sealCase({ app }: Org, { modelLabelled, ...given }: MarkedCase): StoredCase {
  const { context, ...body } = given
  return {
    hash: hashOfText(canonicalText(given)),
    body: stringifyJson(body),
    sealedContext: context ? app.cipher.encrypt(stringifyJson(context)) : null,
    labelledBy: modelLabelled === undefined ? null : modelLabelled ? 'model' : 'person',
  }
}

export function unsealCase({ app }: Org, { body, sealedContext }: Omit<StoredCase, 'hash'>): Case {
  const context = sealedContext && parseJson<JsonObject>(app.cipher.decrypt(sealedContext))
  return { ...parseJson<Case>(body), ...(context && { context }) }
}
