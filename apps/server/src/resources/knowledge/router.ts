import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { basedOnSchema } from '../../platform/stale.ts'
import { procedure } from '../context.ts'
import { namedSchema } from '../names.ts'
import {
  collectionVersion,
  createCollection,
  deleteCollection,
  getCollection,
  listCollections,
  saveCollection,
  searchSchema,
  settingsSchema,
  trySearch,
} from './collections.ts'
import { deleteDocument, readAgain } from './documents.ts'

const read = procedure('agents:read')
const write = procedure('knowledge:write')
const seen = { basedOn: basedOnSchema }
const editSchema = namedSchema.extend(settingsSchema.shape)

export const knowledgeRouter = router({
  list: read.query(({ ctx }) => listCollections(ctx.scope)),
  get: read.input(namedSchema).query(async ({ ctx, input }) => ({
    // Read first, so that it never stands for more than is shown.
    version: await collectionVersion(ctx.scope.db, input.name),
    ...(await getCollection(ctx.scope, input.name)),
  })),
  search: read
    .input(namedSchema.extend(searchSchema.shape))
    .mutation(({ ctx, input }) => trySearch(ctx.scope, input.name, input)),
  create: write.input(editSchema).mutation(({ ctx, input }) => createCollection(ctx.scope, input.name, input)),
  save: write
    .input(editSchema.extend(seen))
    .mutation(({ ctx, input }) => saveCollection(ctx.scope, input.name, input, input.basedOn)),
  delete: write
    .input(namedSchema.extend(seen))
    .mutation(({ ctx, input }) => deleteCollection(ctx.scope, input.name, input.basedOn)),
  readAgain: write
    .input(namedSchema.extend({ document: z.string().optional() }))
    .mutation(({ ctx, input }) => readAgain(ctx.scope, input.name, input.document)),
  deleteDocument: write
    .input(namedSchema.extend({ document: z.string() }))
    .mutation(({ ctx, input }) => deleteDocument(ctx.scope, input.name, input.document)),
})
