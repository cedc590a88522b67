import type { SpanNode } from '@skein/engine/journal'
import { valuesOf } from '@skein/store/values'
import * as z from 'zod'
import { router } from '../../access/api/procedure.ts'
import { plainText } from '../../platform/wire.ts'
import { procedure } from '../context.ts'
import { type OpenTrace, openTrace } from '../records/read.ts'
import { rowOf } from '../trace/rows.ts'
import { bodyOf, pairsOf } from './pairs.ts'

const PAGE = 200

/** A span of a root run, or `null` where that side has none. */
const side = z.object({ runId: plainText, span: z.int().min(0).nullable() })

function viewOf({ journal }: OpenTrace, span: SpanNode | undefined) {
  const body = bodyOf(span)
  return span ? { row: rowOf(journal, span), run: body && body !== span ? rowOf(journal, body) : null } : null
}

export const compareRouter = router({
  /** One level of two traces, side by side. A loop's members that differ come first. */
  children: procedure('runs:read')
    .input(z.object({ a: side, b: side, cursor: z.int().min(0).nullish() }))
    .query(async ({ ctx: { scope }, input }) => {
      const [a, b] = await Promise.all([openTrace(scope, input.a.runId), openTrace(scope, input.b.runId)])
      const pairs = await pairsOf(
        valuesOf(scope.db),
        a.journal.trace.spans[input.a.span ?? -1],
        b.journal.trace.spans[input.b.span ?? -1],
      )
      if ((pairs[0]?.a ?? pairs[0]?.b)?.type === 'item') {
        pairs.sort((x, y) => Math.sign(y.differs.length) - Math.sign(x.differs.length))
      }
      const offset = input.cursor ?? 0
      return {
        items: pairs
          .slice(offset, offset + PAGE)
          .map((pair) => ({ ...pair, a: viewOf(a, pair.a), b: viewOf(b, pair.b) })),
        nextCursor: offset + PAGE < pairs.length ? offset + PAGE : null,
      }
    }),
})
