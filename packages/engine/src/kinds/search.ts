import { DEFAULTS } from '@skein/flow'
import { embeddingTracker } from '../calls/embedding.ts'
import { callOutside } from '../calls/outside.ts'
import type { Executor, StepContext } from '../run/step-context.ts'

export async function searchKnowledge(
  context: StepContext,
  { knowledge, limit = DEFAULTS.searchLimit }: { knowledge: string; limit?: number },
  query: string,
) {
  const { unit } = context
  const track = embeddingTracker(context)
  return {
    passages: await callOutside(unit, (signal) =>
      unit.runtime.ports.knowledge.search(knowledge, query, limit, { signal, track }),
    ),
  }
}

export const search: Executor<'search'> = {
  run: (step, context) => searchKnowledge(context, step, context.values.text(['query'])),
}
