import { listCollectionRows } from '@skein/store/knowledge'
import type { Feature } from '../base/app.ts'
import { indexer } from './indexer.ts'
import { knowledgeRoutes } from './routes.ts'

export const knowledgeFeature: Feature = {
  routes: knowledgeRoutes,
  start: (app) => indexer(app).start(),
  stop: (app) => indexer(app).stop(),
  catalog: async (org) => ({ knowledge: (await listCollectionRows(org.db)).map(({ name }) => name) }),
  dependencies: async (org) =>
    (await listCollectionRows(org.db)).flatMap(({ name, embeddingModel: model }) =>
      model === null ? [] : { dependent: { kind: 'knowledge', name }, on: { kind: 'model', name: model } },
    ),
}
