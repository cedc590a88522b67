import { EndpointRepository } from '@skein/store/webhooks'
import type { DependentSource } from '../../agents/dependents/dependent-source.ts'
import type { Dependency } from '../../platform/dependency.ts'

export const outgoingWebhookDependents: DependentSource = {
  async dependencies({ db }) {
    return (await new EndpointRepository(db).list()).flatMap(({ name, agent }): Dependency[] =>
      agent === null ? [] : [{ dependent: { kind: 'outgoingWebhook', name }, on: { kind: 'agent', name: agent } }],
    )
  },
  async deleteAgent({ db }, agent) {
    const own = (await new EndpointRepository(db).list()).filter((one) => one.agent === agent)
    await new EndpointRepository(db).delete({ agent })
    return { deletedWith: { webhooks: own.map(({ name }) => name) } }
  },
}
