import { mapInSlices } from '@skein/engine'
import { isEqual, own } from '@skein/flow'
import type { HeldDocument } from '@skein/store/agents'
import type { Scope } from '../context.ts'
import { previewDeploy } from '../deploy/preview.ts'
import { type Releases, releasesOf } from '../deploy/releases.ts'
import { differsBeyondLayout, findAgent } from '../registry/drafts.ts'
import { type Registry, registryOf } from '../registry/registry.ts'
import { contentOf, findRequest, requestView } from './read.ts'
import { releasesWithCallees } from './releases.ts'

/** An open request is compared with what is live, and a closed one with what was live when it was asked. */
export async function reviewRequest(scope: Scope, id: string) {
  const found = await findRequest(scope, id)
  const { documents, releases: then } = await contentOf(scope, found)
  const request = requestView(scope, found)
  const registry = await registryOf(scope)
  const reachedThen = Object.keys(then).map((slug) => ({ slug }))
  const since = await releasesOf(scope, registry, reachedThen)
  if (found.status !== 'open') {
    const agents = await asAsked(registry, documents, then, since)
    return { request, preview: null, agents, changedSince: [], editedSince: [] }
  }
  const withCallees = await releasesWithCallees(scope, registry, documents)
  const { agents, ...preview } = await previewDeploy(scope, { documents })
  // The preview's own take precedence, so that what is said to have changed is what the diff was made against.
  const releases = { ...withCallees, ...preview.releases }
  const now = { ...since, ...releases }
  const edited = await mapInSlices(documents, async ({ slug, document }) =>
    differsBeyondLayout((await findAgent(scope, slug)).draft, document) ? [slug] : [],
  )
  return {
    request,
    // With those of the sub-agents, since an evaluation of the request no longer holds once one of them changes.
    preview: { ...preview, releases },
    agents,
    /** The agents of which something else is live than when it was asked. */
    changedSince: Object.entries(then)
      .filter(([slug, release]) => !isEqual(release, own(now, slug) ?? null))
      .map(([slug, release]) => ({ slug, before: release, after: own(now, slug) ?? release })),
    /** The agents whose drafts have moved on. */
    editedSince: edited.flat(),
  }
}

function asAsked(registry: Registry, documents: readonly HeldDocument[], then: Releases, now: Releases) {
  return mapInSlices(documents, async ({ slug, document }) => {
    const release = own(then, slug)
    // An agent that was deleted took its revisions with it.
    const revision = release && release.id === own(now, slug)?.id ? release.deployed : null
    const deployed = revision === null ? null : { revision, document: await registry.document(slug, revision) }
    return { slug, document, deployed, revision: null }
  })
}
