import { EndpointRepository } from '@skein/store/webhooks'
import type { DependentSource } from '../../agents/dependents/dependent-source.ts'
import type { Dependency } from '../../platform/dependency.ts'

export const outgoingWebhookDependents: DependentSource = {
  async dependencies({ db }) {
    return (await new EndpointRepository(db).list()).flatMap(({ name, agent }): Dependency[] =>
      agent === null ? [] : [{ dependent: { kind: 'outgoingWebhook', name }, on: { kind: 'agent', name: agent } }],
    )
  },
  deleteAgent: ({ db }, agent) => new EndpointRepository(db).delete({ agent }),
}
