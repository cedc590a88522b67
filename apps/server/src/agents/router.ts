import { slugSchema } from '@skein/flow'
import * as z from 'zod'
import { router } from '../access/api/procedure.ts'
import { NAMED_KINDS } from '../platform/dependency.ts'
import { procedure } from './context.ts'
import { namesUsedIn } from './dependents/names.ts'
import { shownDependents } from './dependents/shown.ts'
import { callsOf } from './dependents/sources.ts'
import { percentSchema, setCanaryShare, startCanary } from './deploy/canary.ts'
import { deploy } from './deploy/deploy.ts'
import { previewDeploy } from './deploy/preview.ts'
import { confirmationSchema, deploySchema, draftEditSchema, importSchema, revisionSchema } from './deploy/schemas.ts'
import { editorCatalog } from './registry/catalog.ts'
import { agentId } from './registry/drafts.ts'
import * as agents from './service.ts'
import { PARTS } from './transfer/bundle.ts'
import { previewImport } from './transfer/dry-run.ts'
import { exportAgent, previewExport } from './transfer/export.ts'
import { importAgents } from './transfer/import.ts'

const reading = procedure('agents:read')
const writing = procedure('drafts:write')
const deploying = procedure('agents:deploy')

const one = z.object({ slug: z.string() })
const oneRevision = one.extend({ revision: revisionSchema })
const fresh = z.object({ slug: slugSchema, name: z.string().trim().optional() })

const catalogSchema = z.object({
  draftOverrides: z.array(z.string()).optional(),
  pins: z.array(z.object({ agent: z.string(), revision: z.number() })).optional(),
})

export const agentsRouter = router({
  list: reading.query(({ ctx }) => agents.listAgents(ctx.scope)),
  get: reading.input(one).query(({ ctx, input }) => agents.getAgent(ctx.scope, input.slug)),
  /** Apart from `get`, which is asked after each save, since a long text takes time to bring up to date. */
  draftWithYaml: reading.input(one).query(({ ctx, input }) => agents.draftWithYaml(ctx.scope, input.slug)),
  draftVersion: reading.input(one).query(({ ctx, input }) => agents.draftVersion(ctx.scope, input.slug)),
  catalog: reading.input(catalogSchema.optional()).query(({ ctx, input }) => editorCatalog(ctx.scope, input ?? {})),
  /** The drafts of these agents, or of all. */
  drafts: reading
    .input(z.object({ slugs: z.array(z.string()).optional() }).optional())
    .query(async ({ ctx, input }) =>
      (await ctx.scope.app.drafts.all(ctx.scope))
        .filter(({ slug }) => input?.slugs?.includes(slug) ?? true)
        .map((row) => ({ id: agentId(row), slug: row.slug, draft: row.draft as unknown, version: row.draftVersion })),
    ),
  calls: reading.query(({ ctx }) => callsOf(ctx.scope)),
  usedBy: reading
    .input(one)
    .query(async ({ ctx, input }) => (await callsOf(ctx.scope)).filter(({ to }) => to === input.slug)),
  /** What a deletion would reach. */
  dependents: reading
    .input(z.object({ kind: z.enum(NAMED_KINDS), name: z.string(), agent: z.string().optional() }))
    .query(({ ctx, input }) => shownDependents(ctx.scope, input)),
  /** What a rename would reach, besides callers. */
  namesUsed: reading.input(one).query(({ ctx, input }) => namesUsedIn(ctx.scope, input.slug)),

  create: writing
    .input(fresh.extend({ description: z.string().trim().optional() }))
    .mutation(({ ctx, input }) => agents.createAgent(ctx.scope, input)),
  duplicate: writing
    .input(fresh.extend({ from: z.string() }))
    .mutation(({ ctx, input }) => agents.duplicateAgent(ctx.scope, input.from, input)),
  delete: deploying
    .input(one.extend({ releases: confirmationSchema.shape.releases }))
    .mutation(({ ctx, input }) => agents.deleteAgent(ctx.scope, input.slug, input.releases)),
  saveDraft: writing.input(draftEditSchema).mutation(({ ctx, input }) => agents.saveDraft(ctx.scope, input)),
  saveDrafts: writing
    .input(z.object({ drafts: z.array(draftEditSchema) }))
    .mutation(({ ctx, input }) => agents.saveDrafts(ctx.scope, input.drafts)),

  previewDeploy: reading
    .input(deploySchema.extend({ canaryPercent: percentSchema.optional() }))
    .query(({ ctx, input }) => previewDeploy(ctx.scope, input)),
  deploy: deploying.input(deploySchema).mutation(({ ctx, input }) => deploy(ctx.scope, input)),
  startCanary: deploying
    .input(one.extend({ percent: percentSchema, ...confirmationSchema.shape }))
    .mutation(({ ctx, input: { slug, percent, ...remarks } }) => startCanary(ctx.scope, slug, percent, remarks)),
  setCanaryShare: deploying
    .input(one.extend({ percent: percentSchema, releases: confirmationSchema.shape.releases }))
    .mutation(({ ctx, input }) => setCanaryShare(ctx.scope, input.slug, input.percent, input.releases)),

  revisions: reading.input(one).query(({ ctx, input }) => agents.listRevisions(ctx.scope, input.slug)),
  revision: reading
    .input(oneRevision)
    .query(({ ctx, input }) => agents.revisionDocument(ctx.scope, input.slug, input.revision)),
  restore: writing
    .input(oneRevision.extend({ version: revisionSchema.optional() }))
    .mutation(({ ctx, input }) => agents.restoreRevision(ctx.scope, input.slug, input.revision, input.version)),

  export: reading
    .input(one.extend({ revision: revisionSchema.optional(), subAgents: z.boolean().optional() }))
    .query(({ ctx, input }) => exportAgent(ctx.scope, input.slug, input)),
  previewExport: reading
    .input(one.extend({ parts: z.array(z.enum(PARTS)).optional() }))
    .query(({ ctx, input }) => previewExport(ctx.scope, input.slug, input.parts)),
  previewImport: reading.input(importSchema).query(({ ctx, input }) => previewImport(ctx.scope, input)),
  import: writing.input(importSchema).mutation(({ ctx, input }) => importAgents(ctx.scope, input)),
})
