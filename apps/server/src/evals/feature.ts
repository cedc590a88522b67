import { DatasetRepository, EvaluationRepository, GateRepository } from '@skein/store/evals'
import type { Feature } from '../base/app.ts'
import { addExampleDatasets } from './datasets/examples.ts'
import { evalDependencies, namesUsedByDatasets } from './dependencies.ts'
import { evalRoutes } from './routes.ts'
import { evaluator } from './running/evaluator.ts'

export const evalsFeature: Feature = {
  routes: evalRoutes,
  start: (app) => evaluator(app).start(),
  stop: (app) => evaluator(app).stop(),
  setUpOrg: addExampleDatasets,
  dependencies: evalDependencies,
  namesUsed: namesUsedByDatasets,
  async deleteAgent({ db }, slug) {
    await new DatasetRepository(db).delete(slug)
    await new EvaluationRepository(db).deleteAll(slug)
    await new GateRepository(db).delete(slug)
    await new GateRepository(db).deleteOverrides(slug)
  },
}
