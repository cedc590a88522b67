import type { SpanNode } from '@skein/engine'
import { stringifyJson } from '@skein/flow'
import { valuesOf } from '@skein/store/values'
import { tracked } from '@trpc/server'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { notFound } from '../../platform/errors.ts'
import { procedure } from '../context.ts'
import { type OpenTrace, openTrace, viewOf } from '../records/read.ts'
import type { SpanMatch, TraceOverview } from '../records/views.ts'
import { causeOf, criticalPathOf } from './analysis.ts'
import { detailOf } from './detail.ts'
import { itemLabelsOf, memberAt } from './members.ts'
import { resultsOf } from './results.ts'
import { locate, pageOf, rowOf } from './rows.ts'
import { search } from './search.ts'
import { watchTrace } from './watch.ts'

const MAX_ROWS = 2000

const natural = z.int().min(0)
const spanIds = z.array(natural).max(MAX_ROWS)
const byRun = z.object({ runId: z.string() })

function spanOf({ root, journal }: OpenTrace, id: number): SpanNode {
  const span = journal.trace.spans[id]
  if (!span) throw notFound(`The run ${root.id} has no span ${id}`)
  return span
}

const spansOf = (open: OpenTrace, ids: number[]) => ids.map((id) => spanOf(open, id))

const onTrace = procedure('runs:read')
  .input(byRun)
  .use(async ({ ctx, input, next }) => next({ ctx: { open: await openTrace(ctx.scope, input.runId) } }))

const onSpan = onTrace
  .input(z.object({ span: natural }))
  .use(({ ctx, input, next }) => next({ ctx: { span: spanOf(ctx.open, input.span) } }))

const onSpans = onTrace
  .input(z.object({ spans: spanIds }))
  .use(({ ctx, input, next }) => next({ ctx: { spans: spansOf(ctx.open, input.spans) } }))

export const traceRouter = router({
  open: onTrace.query(async ({ ctx: { scope, open } }): Promise<TraceOverview> => {
    const { root, journal, top } = open
    const run = await viewOf(scope, root)
    const cause = top && causeOf(top)
    return {
      run,
      root: top ? rowOf(journal, top) : null,
      spanCount: journal.trace.spans.length,
      offset: journal.events.length,
      failing: cause ? locate(journal, cause) : null,
    }
  }),
  children: onSpan
    .input(z.object({ cursor: natural.nullish(), limit: z.int().min(1).max(MAX_ROWS).default(200) }))
    .query(({ ctx, input }) => pageOf(ctx.open.journal, ctx.span, input.cursor ?? 0, input.limit)),
  rows: onSpans.query(({ ctx }) => ctx.spans.map((span) => rowOf(ctx.open.journal, span))),
  items: onSpans.query(({ ctx }) => itemLabelsOf(valuesOf(ctx.scope.db), ctx.spans)),
  member: onSpan
    .input(z.object({ index: natural }))
    .query(({ ctx, input }) => memberAt(ctx.span, input.index)?.id ?? null),
  locate: onSpan.query(({ ctx }) => locate(ctx.open.journal, ctx.span)),
  span: onSpan.query(({ ctx }) => detailOf(ctx.scope, ctx.open, ctx.span)),
  value: onSpan
    .input(z.object({ part: z.enum(['input', 'output', 'reply']) }))
    .query(async ({ ctx: { scope, span }, input: { part } }) =>
      stringifyJson(await valuesOf(scope.db).read(part === 'reply' ? (span.notes.replyBody ?? null) : span[part])),
    ),
  search: onTrace
    .input(z.object({ text: z.string().min(1).max(1000) }))
    .query(async ({ ctx: { scope, open }, input, signal }) => {
      const { found, more } = open.top ? await search(scope, open.top, input.text, signal) : { found: [], more: false }
      return {
        matches: found.map(({ span, ...match }): SpanMatch => ({ row: rowOf(open.journal, span), ...match })),
        more,
      }
    }),
  criticalPath: onTrace.query(({ ctx: { open } }) => (open.top ? criticalPathOf(open.top) : [])),
  results: onTrace
    .input(z.object({ members: spanIds.default([]), whole: spanIds.default([]) }))
    .query(({ ctx: { scope, open }, input }) => resultsOf(scope, open, spansOf(open, input.members), input.whole)),
  watch: procedure('runs:read')
    .input(byRun.extend({ after: natural.optional(), lastEventId: z.string().regex(/^\d+$/).nullish() }))
    .subscription(async function* ({ ctx, input, signal }) {
      const after = Number(input.lastEventId ?? input.after ?? 0)
      const reader = ctx.app.readers.of(ctx.reply)
      for await (const { offset, update } of watchTrace(ctx.scope, input.runId, after, reader, signal)) {
        yield tracked(String(offset), update)
      }
    }),
})
