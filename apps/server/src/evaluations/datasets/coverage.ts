import { pauseIfDue } from '@skein/engine'
import { own, parseJson } from '@skein/flow'
import { DatasetRepository, type DatasetRow } from '@skein/store/evals'
import type { Org } from '../../agents/context.ts'
import type { Coverage } from './answers.ts'
import { scorersFor } from './applicable.ts'
import type { Case } from './case.ts'
import { datasetNames } from './names.ts'
import type { Scorer } from './scorers.ts'
import { type DatasetKey, datasetView, findDataset, noDataset, readUnchanged } from './service.ts'
import { type Shape, shapeOf } from './shape.ts'

const CASES_NAMED = 10

/** What an evaluation of some cases would leave unchecked. */
export async function coverageOf(
  cases: Iterable<Case> | AsyncIterable<Case>,
  scorers: readonly Scorer[],
  { inputs, outputs }: Shape,
): Promise<Coverage> {
  const scored = new Set<string>()
  const unchecked: number[] = []
  const values = { input: new Map<string, number>(), expected: new Map<string, number>() }
  let number = 0
  for await (const one of cases) {
    await pauseIfDue()
    number++
    const checks = scorersFor(one, scorers)
    if (checks.length === 0) unchecked.push(number)
    for (const { scorer } of checks) if ('field' in scorer) scored.add(scorer.field)
    for (const part of ['input', 'expected'] as const) {
      for (const name of Object.keys(one[part])) values[part].set(name, (values[part].get(name) ?? 0) + 1)
    }
  }
  const unknownIn = (part: keyof typeof values, fields: Record<string, unknown>) =>
    [...values[part]].flatMap(([name, cases]) => (own(fields, name) ? [] : [{ part, name, cases }]))
  return {
    unchecked: unchecked.length,
    firstUnchecked: unchecked.slice(0, CASES_NAMED),
    uncheckedOutputs: number === 0 ? [] : Object.keys(outputs).filter((name) => !scored.has(name)),
    unknownOutputs: [...scored].filter((name) => !own(outputs, name)),
    unknownFields: [...unknownIn('input', inputs), ...unknownIn('expected', outputs)],
  }
}

export async function coverageOfDataset(org: Org, key: DatasetKey): Promise<Coverage> {
  const dataset = await findDataset(org, key)
  const names = await datasetNames(org, key.slug)
  const shape = await shapeOf(org, key.slug)
  async function* casesOf({ id }: DatasetRow) {
    for await (const page of new DatasetRepository(org.db).pages(id)) {
      for (const { body } of page) yield names.shown.ofCase(parseJson(body))
    }
  }
  const read = await readUnchanged(org, dataset, (row) =>
    coverageOf(casesOf(row), datasetView(row, names).scorers, shape),
  )
  if (!read) throw noDataset(key)
  return read.result
}
