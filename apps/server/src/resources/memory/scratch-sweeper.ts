import { deleteEndedScratch, orgsWithScratch } from '@skein/store/memory'
import type { Platform } from '../../platform/context.ts'
import { Loop } from '../../platform/loop.ts'

const SWEEP_MS = 60_000

/** An evaluation deletes its scratch copies as it ends. This takes those that a crash or a cancelled run left. */
export const createScratchSweeper = (app: Pick<Platform, 'log' | 'unbound'>) =>
  new Loop(app, 'Deleting the scratch memory of ended runs', SWEEP_MS, async () => {
    for (const orgId of await orgsWithScratch(app.unbound)) await deleteEndedScratch(app.unbound.forOrg(orgId))
  })
