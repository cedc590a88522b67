import { changeCopy, findProposal, type Proposal } from '@skein/store/assistant'
import { type Actor, allows, type Permission } from '../../access/rights/permissions.ts'
import { ownDraft } from '../../agents/registry/drafts.ts'
import { keptWithDraft } from '../../agents/registry/yaml.ts'
import type { Scope } from '../../evaluations/context.ts'
import { ApiError, notFound } from '../../platform/errors.ts'
import { savedDrafts, type Workspace } from '../workspace.ts'

const MOST_RIGHTS: readonly Permission[] = ['agents:read', 'runs:read', 'drafts:write', 'drafts:test']

const withFewestRights = (actor: Actor): Actor => ({
  ...actor,
  permissions: MOST_RIGHTS.filter((right) => allows(actor.permissions, right)),
})

export const noProposal = () => notFound('You have no such proposal. It may have been accepted, rejected or replaced.')

/** The proposal's copy of one agent, among the saved drafts of all others. `callKey` is that of the tool call at work. */
export function proposalWorkspace(person: Scope, { id, agent, before }: Proposal, callKey?: string): Workspace {
  const scope = { ...person, actor: withFewestRights(person.actor) }
  const saved = savedDrafts(scope)
  const current = async () => (await findProposal(scope.db, { id })) ?? Promise.reject<Proposal>(noProposal())
  return {
    scope,
    proposal: { id, agent, before: before.draft },
    async readDraft(slug) {
      if (slug !== agent) return saved.readDraft(slug)
      const { copy, copyVersion } = await current()
      return { id, ...copy, version: copyVersion }
    },
    async saveDraft(change) {
      if (change.slug !== agent) {
        const message = `You can change only ${agent}. Build it all there, or tell the person what ${change.slug} needs.`
        throw new ApiError(403, 'forbidden', message)
      }
      const seen = await current()
      const stale = () => new ApiError(409, 'stale-draft', `The draft of ${agent} has changed since you read it`)
      if (change.version !== seen.copyVersion) throw stale()
      const draft = ownDraft(change)
      const copy = { draft, yaml: keptWithDraft(draft, change.yaml === undefined ? seen.copy.yaml : change.yaml) }
      if (!(await changeCopy(scope.db, seen, copy, callKey))) throw stale()
      return { version: seen.copyVersion + 1 }
    },
    async copies() {
      const { copy } = await current()
      return [{ slug: agent, document: copy.draft, yaml: copy.yaml }]
    },
  }
}
