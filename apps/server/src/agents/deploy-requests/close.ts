import { type Closing, DeployRequestRepository, type RequestSummary, type RevisionKey } from '@skein/store/agents'
import { audit } from '../../access/audit/log.ts'
import { ApiError } from '../../platform/errors.ts'
import type { Scope } from '../context.ts'
import { deployWithin, refreshToolsOfDeploy } from '../deploy/deploy.ts'
import type { Releases } from '../deploy/releases.ts'
import { documentsOfRequest, findOpenRequest, findRequest, notOpen } from './read.ts'

/** Call it in a transaction. False if someone else has closed the request first. */
export async function closeIfOpen(scope: Scope, request: RequestSummary, closing: Closing): Promise<boolean> {
  if (!(await new DeployRequestRepository(scope.db).close(request, closing, scope.actor))) return false
  const { status, comment, released } = closing
  const revisions = released?.map(({ slug, revision }) => `${slug} r${revision}`)
  await audit(scope, `deploy-request.${status}`, request.agent, { askedBy: request.askedBy, comment, revisions })
  return true
}

async function close(scope: Scope, request: RequestSummary, closing: Closing): Promise<void> {
  if (!(await closeIfOpen(scope, request, closing))) throw notOpen(await findRequest(scope, request.id))
}

/** `releases` is what the review compared the request with, and `override` an admin's reason to pass a gate. */
export type Approval = { releases: Releases; override?: string }

/** Deploys the documents that the request holds. No draft is read or written. What was live already is not listed. */
export async function approveRequest(scope: Scope, id: string, { releases, override }: Approval) {
  const documents = await documentsOfRequest(scope, id)
  await refreshToolsOfDeploy(scope, { documents })
  return scope.app.registries.change(scope, async (registry) => {
    // Again under the lock, so that the second of two builders is told of the first.
    const request = await findOpenRequest(scope, id)
    const unseen = request.slugs.find((slug) => !Object.hasOwn(releases, slug))
    if (unseen) throw new ApiError(409, 'stale', `Review the request again: what is live of ${unseen} was not seen.`)
    const { askedBy, note } = request
    const deploy = { documents, releases, override, askedBy, note: note ?? undefined }
    const notYetLive = ({ slug, revision }: RevisionKey) => releases[slug]?.deployed !== revision
    const { agents, warnings } = await deployWithin(scope, registry, deploy, (writing, planned) =>
      close(writing, request, { status: 'approved', released: planned.filter(notYetLive) }),
    )
    return { agents: agents.filter(notYetLive), warnings }
  })
}

export async function rejectRequest(scope: Scope, id: string, comment: string): Promise<void> {
  const request = await findRequest(scope, id)
  await scope.db.transaction((db) => close({ ...scope, db }, request, { status: 'rejected', comment }))
}

export async function withdrawRequest(scope: Scope, id: string): Promise<void> {
  const request = await findRequest(scope, id)
  if (request.askerId !== scope.actor.id) {
    throw new ApiError(403, 'forbidden', `Only ${request.askedBy}, who asked, can withdraw this request`)
  }
  await scope.db.transaction((db) => close({ ...scope, db }, request, { status: 'withdrawn' }))
}
