import { finishInSlices } from '@skein/engine'
import { Compiler, errorsOf, objectOf } from '@skein/flow'
import { reachable } from '../../access/rights/permissions.ts'
import type { ReadAgent } from '../../agents/registry/draft-cache.ts'
import { differsBeyondLayout } from '../../agents/registry/drafts.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import { catalogFor } from '../drafts/catalog.ts'
import { inputsInDetail, shortened, typeInBrief, typesInBrief, typesOfInputs } from '../types-in-brief.ts'
import type { Workspace } from '../workspace.ts'
import { type Entry, type Found, matching } from './entry.ts'

/** The signature is that of what a call would reach: the deployed revision, or else the draft. */
export async function findAgents(workspace: Workspace, query: string): Promise<Found> {
  const { scope } = workspace
  const registry = await registryOf(scope)
  const copies = new Map((await workspace.copies()).map(({ slug, document }) => [slug, document]))

  async function check({ slug, draft: saved }: ReadAgent) {
    const draft = copies.get(slug) ?? saved
    const deployed = registry.agents.get(slug)?.deployed
    const document = deployed ? await registry.document(slug, deployed) : draft
    const compiler = new Compiler(await catalogFor(workspace, [document]), scope.app.settings.limits)
    const checked = await finishInSlices(compiler.checkGradually(document))
    const state = deployed
      ? `deployed as revision ${deployed}${differsBeyondLayout(draft, document) ? ', and its draft has changed' : ''}`
      : `never deployed${errorsOf(checked.problems).length > 0 ? ', and its draft has errors' : ''}`
    return { ...checked, state }
  }

  const entryOf = (row: ReadAgent): Entry => ({
    name: row.slug,
    about: [row.document.name, row.document.description].filter(Boolean).join(' '),
    async brief() {
      const { inputs, outputs, state, document } = await check(row)
      const signature = [objectOf(typesOfInputs(inputs)), outputs].map((type) => typeInBrief(type, 140))
      return `${signature.join(' → ')}; ${state}. ${shortened(document.description ?? document.name ?? '', 100)}`.trim()
    },
    async details() {
      const { inputs, outputs, state, document } = await check(row)
      return {
        ...(document.name && { name: shortened(document.name, 100) }),
        ...(document.description && { description: shortened(document.description, 600) }),
        state,
        inputs: inputsInDetail(inputs),
        outputs: typesInBrief(outputs.fields ?? {}, 800),
      }
    },
  })
  const rows = reachable(scope.actor, await scope.app.drafts.all(scope))
  const newestFirst = rows.toSorted((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime())
  return { entries: await matching(newestFirst.map(entryOf), 'agents', query) }
}
