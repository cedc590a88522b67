import { deleteAgentMemory, deleteEndedScratch, orgsWithScratch } from '@skein/store/memory'
import { type Feature, perApp } from '../base/app.ts'
import { Loop } from '../base/loop.ts'

const SWEEP_MS = 60_000

/** An evaluation deletes its scratch copies as it ends. This takes those that a crash or a cancelled run left. */
export const scratchSweeper = perApp(
  (app) =>
    new Loop(app, 'Deleting the scratch memory of ended runs', SWEEP_MS, async () => {
      for (const orgId of await orgsWithScratch(app.unbound)) await deleteEndedScratch(app.unbound.forOrg(orgId))
    }),
)

export const memoryFeature: Feature = {
  start: (app) => scratchSweeper(app).start(),
  stop: (app) => scratchSweeper(app).stop(),
  deleteAgent: (org, slug) => deleteAgentMemory(org.db, slug),
}
