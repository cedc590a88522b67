import { DatasetRepository, GateRepository } from '@skein/store/evals'
import type { Org } from '../base/app.ts'
import type { Dependency, Dependent } from '../base/dependency.ts'
import type { Scorer } from './scoring/scorers.ts'

export async function evalDependencies({ db }: Org): Promise<Dependency[]> {
  const ofDatasets = (await new DatasetRepository(db).list()).flatMap(({ name, agent, scorers }): Dependency[] => {
    const dependent: Dependent = { kind: 'dataset', name, agent }
    const chosen: Scorer[] = JSON.parse(scorers)
    const judges = new Set(chosen.flatMap((scorer) => (scorer.type === 'judge' ? scorer.model : [])))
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
