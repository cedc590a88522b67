import { pauseIfDue } from '@skein/engine'
import { parseJson, type UsedName } from '@skein/flow'
import {
  abandonedLists,
  DatasetRepository,
  type DatasetRow,
  EvaluationRepository,
  GateRepository,
  ModelComparisonRepository,
} from '@skein/store/evals'
import { LRUCache } from 'lru-cache'
import type { Org } from '../agents/context.ts'
import type { DependentSource } from '../agents/dependents/dependent-source.ts'
import { addPaths, usedAs } from '../agents/dependents/names.ts'
import type { Dependency, Dependent, NameUse } from '../platform/dependency.ts'
import type { Case } from './datasets/case.ts'
import { BY_STEP, namesInPath } from './datasets/names.ts'
import { readUnchanged, storedScorers } from './datasets/service.ts'
import { discardCases } from './discard-cases.ts'

type NamesInCases = Omit<NameUse, 'dependent'>
type NamesCache = LRUCache<string, NamesInCases>

/** Datasets, their evaluations, and gates. */
export function createEvaluationDependents(): DependentSource {
  // Every open editor asks, and a dataset may be large.
  const cache: NamesCache = new LRUCache({ max: 200 })
  return {
    dependencies: evalDependencies,
    namesUsed: (org, slug) => namesUsedByDatasets(cache, org, slug),
    async deleteAgent({ db }, slug) {
      const datasets = await new DatasetRepository(db).list(slug)
      const gates = (await new GateRepository(db).find(slug)) ? 1 : 0
      await new DatasetRepository(db).unlist(slug)
      const evaluations = await new EvaluationRepository(db).unlistAll(slug)
      await new ModelComparisonRepository(db).deleteAll(slug)
      await new GateRepository(db).delete(slug)
      await new GateRepository(db).deleteOverrides(slug)
      const cases = datasets.reduce((sum, { size }) => sum + size, 0)
      return { deletedWith: { datasets: datasets.map(({ name }) => name), cases, evaluations, gates } }
    },
    async deleteRemains(org) {
      for (const list of await abandonedLists(org.db)) await discardCases(org, list)
    },
  }
}

async function evalDependencies({ db }: Org): Promise<Dependency[]> {
  const ofDatasets = (await new DatasetRepository(db).list()).flatMap((row): Dependency[] => {
    const { name, agent } = row
    const dependent: Dependent = { kind: 'dataset', name, agent }
    const judges = new Set(storedScorers(row).flatMap((scorer) => (scorer.type === 'judge' ? scorer.model : [])))
    return [
      { dependent, on: { kind: 'agent', name: agent } },
      ...[...judges].map((model): Dependency => ({ dependent, on: { kind: 'model', name: model } })),
    ]
  })
  const ofGates = (await new GateRepository(db).list()).flatMap(({ agent, dataset }): Dependency[] => {
    const dependent: Dependent = { kind: 'gate', name: agent, agent }
    return [
      { dependent, on: { kind: 'agent', name: agent } },
      { dependent, on: { kind: 'dataset', name: dataset, agent } },
    ]
  })
  return [...ofDatasets, ...ofGates]
}

async function cachedNamesInCases(cache: NamesCache, org: Org, dataset: DatasetRow): Promise<NamesInCases> {
  const keyOf = ({ id, casesHash }: DatasetRow) => `${id}/${casesHash}`
  const known = cache.get(keyOf(dataset))
  if (known) return known
  const read = await readUnchanged(org, dataset, (row) => namesInCases(org, row))
  if (read) cache.set(keyOf(read.row), read.result)
  return read?.result ?? { names: [] }
}

async function namesInCases({ db }: Org, { id }: DatasetRow): Promise<NamesInCases> {
  const stepPaths = new Set<string>()
  const [inputs, outputs, steps] = [new Set<string>(), new Set<string>(), new Set<string>()]
  for await (const page of new DatasetRepository(db).pages(id)) {
    for (const { body } of page) {
      const given = parseJson<Case>(body)
      addPaths(inputs, given.input)
      addPaths(outputs, given.expected)
      const paths = BY_STEP.flatMap((part) => Object.keys(given[part] ?? {}))
      for (const names of paths.map(namesInPath)) {
        for (const name of names) steps.add(name)
        if (names.length > 1) stepPaths.add(names.join('.'))
      }
      await pauseIfDue()
    }
  }
  const names = [...usedAs('inputs', inputs), ...usedAs('outputs', outputs), ...usedAs('steps', steps)]
  return { names, stepPaths: [...stepPaths] }
}

async function namesUsedByDatasets(cache: NamesCache, org: Org, agent: string): Promise<NameUse[]> {
  const uses: NameUse[] = []
  for (const row of await new DatasetRepository(org.db).list(agent)) {
    const scored = storedScorers(row).flatMap((scorer): UsedName[] => {
      if ('field' in scorer) return [{ part: 'outputs', path: scorer.field }]
      return 'name' in scorer ? [{ part: 'steps', path: scorer.name }] : []
    })
    const { names: inCases, stepPaths } = await cachedNamesInCases(cache, org, row)
    const names = new Map([...inCases, ...scored].map((one) => [`${one.part} ${one.path}`, one]))
    uses.push({ dependent: { kind: 'dataset', name: row.name, agent }, names: [...names.values()], stepPaths })
  }
  return uses
}
