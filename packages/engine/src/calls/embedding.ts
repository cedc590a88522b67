import { CallError, type ModelBill, type TrackEmbedding } from '../ports.ts'
import type { StepContext } from '../run/step-context.ts'
import { begin } from '../work/begin.ts'
import { place } from '../work/failure.ts'
import { abandoned, Unit } from '../work/unit.ts'
import { checkBudgets } from './model.ts'
import { charge } from './model-tries.ts'

/**
 * Gives each embedding a model span below the search. The vector is not journalled, so there is nothing to look up: a
 * search that is made again embeds again, and both count.
 */
export function embeddingTracker({ unit, frame }: StepContext): TrackEmbedding {
  return async (model, embed) => {
    if (unit.closed) return abandoned()
    checkBudgets(unit, frame)
    const key = `embedding ${unit.span.children.length + 1}`
    const call = new Unit(unit.runtime, unit, begin(unit, { type: 'model', name: model, key, notes: { embeds: true } }))
    const onBill = (bill: ModelBill) => {
      charge(call, bill)
      call.note({ model: { provider: bill.provider, id: bill.modelId } })
    }
    try {
      const result = await embed(onBill)
      if (!call.closed) call.end({ status: 'succeeded' })
      return result
    } catch (error) {
      // The search decides what follows. It may go on without this model, as after giving up the wait for it.
      if (!call.closed)
        call.end(
          error instanceof CallError
            ? { status: 'failed', error: place(error, call.span).failure }
            : { status: 'cancelled' },
        )
      throw error
    }
  }
}
