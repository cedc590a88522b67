import { mapInSlices } from '@skein/engine'
import { isEqual, own } from '@skein/flow'
import type { HeldDocument } from '@skein/store/agents'
import type { Org, Scope } from '../context.ts'
import { previewDeploy } from '../deploy/preview.ts'
import { type Releases, releasesOf } from '../deploy/releases.ts'
import { differsBeyondLayout, findAgent } from '../registry/drafts.ts'
import { registryOf } from '../registry/registry.ts'
import { contentOf, findRequest, requestView } from './read.ts'

/** An open request is compared with what is live, and a closed one with what was live when it was asked. */
export async function reviewRequest(scope: Scope, id: string) {
  const found = await findRequest(scope, id)
  const { documents, releases: then } = await contentOf(scope, found)
  const request = requestView(scope, found)
  const preview = found.status === 'open' ? await previewDeploy(scope, { documents }) : null
  const agents = Object.keys(then).map((slug) => ({ slug }))
  // The preview's own take precedence, so that what is said to have changed is what the diff was made against.
  const now = { ...(await releasesOf(scope, await registryOf(scope), agents)), ...preview?.releases }
  if (!preview) {
    return { request, preview, agents: await asAsked(scope, documents, then, now), changedSince: [], editedSince: [] }
  }
  const edited = await mapInSlices(documents, async ({ slug, document }) =>
    differsBeyondLayout((await findAgent(scope, slug)).draft, document) ? [slug] : [],
  )
  const { agents: compared, ...checked } = preview
  return {
    request,
    preview: checked,
    agents: compared,
    /** The agents of which something else is live than when it was asked. */
    changedSince: Object.entries(then)
      .filter(([slug, release]) => !isEqual(release, own(now, slug) ?? null))
      .map(([slug, release]) => ({ slug, before: release, after: own(now, slug) ?? release })),
    /** The agents whose drafts have moved on. */
    editedSince: edited.flat(),
  }
}

async function asAsked(org: Org, documents: readonly HeldDocument[], then: Releases, now: Releases) {
  const registry = await registryOf(org)
  return mapInSlices(documents, async ({ slug, document }) => {
    const release = own(then, slug)
    // An agent that was deleted took its revisions with it.
    const revision = release && release.id === own(now, slug)?.id ? release.deployed : null
    const deployed = revision === null ? null : { revision, document: await registry.document(slug, revision) }
    return { slug, document, deployed, revision: null }
  })
}
