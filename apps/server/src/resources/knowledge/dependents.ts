import { listCollectionRows } from '@skein/store/knowledge'
import type { Dependency } from '../../platform/dependency.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'

export async function modelsOfCollections({ db }: OrgHandle): Promise<Dependency[]> {
  return (await listCollectionRows(db)).flatMap(({ name, embeddingModel: model }) =>
    model === null ? [] : { dependent: { kind: 'knowledge', name }, on: { kind: 'model', name: model } },
  )
}
