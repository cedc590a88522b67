import { Compiler, type JsonObject } from '@skein/flow'
import { catalogOf } from '../../agents/registry/catalog.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import type { Workspace } from '../workspace.ts'

export async function checkDraft(workspace: Workspace, slug: string, given?: JsonObject) {
  const { scope } = workspace
  const draft = given ?? (await workspace.readDraft(slug)).draft
  const catalog = await catalogOf(scope, await registryOf(scope), { draftOverrides: new Map([[slug, draft]]) })
  return new Compiler(catalog, scope.app.settings.limits).check(draft)
}
