import { finishInSlices, pauseIfDue } from '@skein/engine'
import { Compiler } from '@skein/flow'
import { reachable } from '../../access/rights/permissions.ts'
import { catalogOf } from '../../agents/registry/catalog.ts'
import { registryOf } from '../../agents/registry/registry.ts'
import type { Scope } from '../context.ts'
import type { AgentSignature } from './answers.ts'

/** What each deployed agent takes and gives. */
export async function deployedSignatures(org: Scope): Promise<AgentSignature[]> {
  const registry = await registryOf(org)
  const compiler = new Compiler(await catalogOf(org, registry), org.app.settings.limits)
  const signatures: AgentSignature[] = []
  for (const { slug, deployed: revision } of registry.agents.values()) {
    if (revision === null) continue
    const document = await registry.document(slug, revision)
    await finishInSlices(compiler.prepareCallees(document))
    const signature = compiler.signature(slug)
    if (signature) signatures.push({ slug, revision, description: document.description, ...signature })
    await pauseIfDue()
  }
  return reachable(org.actor, signatures).sort((a, b) => a.slug.localeCompare(b.slug))
}
