import { DeployRequestRepository } from '@skein/store/agents'
import type { Dependency } from '../../platform/dependency.ts'
import type { DependentSource } from '../dependents/dependent-source.ts'
import { closeIfOpen } from './close.ts'

/** An open request never outlives one of its agents, so it cannot deploy over a later agent with the same slug. */
export const deployRequestDependents: DependentSource = {
  async dependencies({ db }) {
    return (await new DeployRequestRepository(db).open()).flatMap(({ agent, askedBy, slugs }) =>
      slugs.map(
        (name): Dependency => ({
          dependent: { kind: 'deployRequest', name: askedBy, agent },
          on: { kind: 'agent', name },
        }),
      ),
    )
  },
  async deleteAgent(scope, slug) {
    const requests = new DeployRequestRepository(scope.db)
    for (const request of await requests.open()) {
      if (request.slugs.includes(slug)) {
        await closeIfOpen(scope, request, { status: 'cancelled', comment: `The agent ${slug} was deleted.` })
      }
    }
    return { deletedWith: { deployRequests: await requests.deleteAll(slug) } }
  },
}
