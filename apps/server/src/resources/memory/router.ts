import { countSessions } from '@skein/store/history'
import { countNotes, countState, deleteNotes, deleteState, listNotes, listState } from '@skein/store/memory'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import type { DeletedWith } from '../../access/audit/deletions.ts'
import { type Acting, audit } from '../../access/audit/log.ts'
import { basedOnSchema, refuseIfStale, versionOf } from '../../platform/stale.ts'
import { plainText } from '../../platform/wire.ts'
import { procedure } from '../context.ts'
import { changingMemory } from './procedure.ts'

const PAGE = 50

const owner = z.strictObject({ agent: z.string(), test: z.boolean() })
const paged = z.object({ ...owner.shape, cursor: z.int().min(0).nullish() })
const scopeId = z.string().optional()
const deletion = owner.extend({ id: z.string().optional(), basedOn: basedOnSchema })

/** `counted` is read before the items, so that its `version` never stands for more than was shown. */
async function page<Item>(
  cursor: number | null | undefined,
  counted: { count: number },
  list: (page: { skip: number; take: number }) => Promise<Item[]>,
) {
  const skip = cursor ?? 0
  const items = await list({ skip, take: PAGE + 1 })
  const nextCursor = items.length > PAGE ? skip + PAGE : null
  return { items: items.slice(0, PAGE), nextCursor, total: counted.count, version: versionOf(counted) }
}

/** Only how much, since what was deleted may be personal and the log is kept for ever. */
function auditForgetting(
  scope: Acting,
  action: `memory.${string}`,
  { agent, test }: z.infer<typeof owner>,
  deletedWith: DeletedWith,
) {
  return audit(scope, action, agent, { deletedWith, ofTestRuns: test || undefined })
}

export const memoryRouter = router({
  /** How much the deployed revisions keep, and how much the test runs do. */
  totals: procedure('runs:read')
    .input(z.object({ agent: plainText }))
    .query(
      async ({
        ctx: {
          scope: { db },
        },
        input: { agent },
      }) => {
        const totalsOf = async (test: boolean) => ({
          notes: (await countNotes(db, { agent, test })).count,
          state: (await countState(db, { agent, test })).count,
          conversations: await countSessions(db, { agent, test }),
        })
        return { live: await totalsOf(false), test: await totalsOf(true) }
      },
    ),
  notes: procedure('runs:read')
    .input(paged.extend({ scopeId }))
    .query(
      async ({
        ctx: {
          scope: { db },
        },
        input: { cursor, ...filter },
      }) => page(cursor, await countNotes(db, filter), (range) => listNotes(db, filter, range)),
    ),
  /** A mutation, though it changes nothing, so that the scope stays out of URLs. */
  findScopeId: changingMemory
    .input(owner.extend({ scope: z.string() }))
    .mutation(({ ctx, input }) => ctx.scope.app.memoryScopes.idOf(ctx.scope, input, input.scope)),
  deleteNotes: changingMemory.input(deletion.extend({ scopeId })).mutation(({ ctx, input: { basedOn, ...filter } }) =>
    ctx.scope.db.transaction(async (db) => {
      refuseIfStale('the list of notes', basedOn, versionOf(await countNotes(db, filter)))
      const notes = await deleteNotes(db, filter)
      if (notes > 0) await auditForgetting({ ...ctx.scope, db }, 'memory.notes-deleted', filter, { notes })
      return notes
    }),
  ),
  state: procedure('runs:read')
    .input(paged)
    .query(
      async ({
        ctx: {
          scope: { db },
        },
        input: { cursor, ...owner },
      }) =>
        page(cursor, await countState(db, owner), async (range) =>
          (await listState(db, owner, range)).map((entry) => ({
            ...entry,
            version: versionOf({ count: 1, newest: entry.updatedAt }),
          })),
        ),
    ),
  deleteState: changingMemory.input(deletion).mutation(({ ctx, input: { id, basedOn, ...owner } }) =>
    ctx.scope.db.transaction(async (db) => {
      const counted = await countState(db, owner, id)
      // What is gone already needs no refusal.
      if (counted.count > 0) refuseIfStale(id ? 'this value' : 'the state', basedOn, versionOf(counted))
      const stateValues = await deleteState(db, owner, id)
      if (stateValues > 0) await auditForgetting({ ...ctx.scope, db }, 'memory.state-deleted', owner, { stateValues })
      return stateValues
    }),
  ),
})
