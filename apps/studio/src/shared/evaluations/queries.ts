import { type Fields, type Json, type JsonObject, stringifyJson, type Type, toText } from '@skein/flow'
import { useQuery } from '@tanstack/react-query'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'

export type Dataset = RouterOutputs['evals']['datasets'][number]
export type Scorer = Dataset['scorers'][number]
export type Evaluation = RouterOutputs['evals']['get']
export type Result = RouterOutputs['evals']['results'][number]
export type Check = RouterOutputs['evals']['checks'][number]

export type Shape = { inputs: Fields; outputs: Record<string, Type> }
export type Case = { input: JsonObject; expected: JsonObject }

export const POLL_MS = 600
export const PAGE_SIZE = 50

export const useShape = (slug: string) =>
  useQuery({ ...trpc.evals.shape.queryOptions({ slug }), select: (shape) => shape as Shape })

export const formatRate = (rate: number) => `${Number((100 * rate).toFixed(1))}%`
export const versionOf = ({ revision, proposed }: Evaluation) =>
  proposed ? 'Proposal' : revision === null ? 'Draft' : `r${revision}`

/** Such as `small in place of fast`. Empty if the evaluation asked the models that its documents name. */
export const standInsOf = ({ models }: Evaluation) =>
  Object.entries(models)
    .map(([name, other]) => `${other} in place of ${name}`)
    .join(', ')

/** Tells it from another evaluation of the same version. */
export const titleOf = (one: Evaluation) => [versionOf(one), standInsOf(one)].filter(Boolean).join(' with ')

export const doneOf = ({ passed, failed, errors }: Evaluation) => passed + failed + errors

/** One line for a cell. An empty text and `null` must not look like a value that was left out. */
export const lineOf = (value: unknown) => toText(value as Json).slice(0, 500) || stringifyJson(value)
