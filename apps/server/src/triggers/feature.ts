import { EndpointRepository, TriggerRepository } from '@skein/store/triggers'
import type { Feature } from '../base/app.ts'
import { namesUsedByTriggers, triggerDependencies } from './dependencies.ts'
import { refusals } from './refusals.ts'
import { endpointRoutes, triggerRoutes } from './routes.ts'
import { scheduler } from './scheduler.ts'
import { sender } from './sender.ts'

export const triggersFeature: Feature = {
  routes: [...triggerRoutes, ...endpointRoutes],
  start(app) {
    scheduler(app).start()
    sender(app).start()
    refusals(app).start()
  },
  async stop(app) {
    await Promise.all([scheduler(app).stop(), sender(app).stop(), refusals(app).stop()])
  },
  dependencies: triggerDependencies,
  namesUsed: namesUsedByTriggers,
  async deleteAgent({ db }, agent) {
    await new TriggerRepository(db).delete({ agent })
    await new EndpointRepository(db).delete({ agent })
  },
}
