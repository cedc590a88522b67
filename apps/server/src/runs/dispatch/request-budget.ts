// One budget binds every run of a request to the assistant: its own, its tests, and those of cases and judges.
import { addUsage, CallError, type ModelBill, type Ports, usageOf } from '@skein/engine'
import { budgetLeftOf, chargeTurn } from '@skein/store/assistant'
import type { OrgHandle } from '../../platform/org-handles.ts'

export const REQUEST_BUDGET_SPENT = 'The budget of this request to the assistant is spent'

type Bill = Pick<ModelBill, 'usage'>

/** The count is kept in the database, since these runs may be in any process. */
export function withRequestBudget({ db }: OrgHandle, proposalId: string, ports: Ports): Ports {
  async function paid<T>(call: (onBill: (bill: Bill) => void) => Promise<T>): Promise<T> {
    const request = await budgetLeftOf(db, proposalId)
    if (!request) throw new CallError('over-budget', REQUEST_BUDGET_SPENT)
    const bills: Bill[] = []
    try {
      return await call((bill) => bills.push(bill))
    } finally {
      if (bills.length > 0) await chargeTurn(db, request.runId, bills.map(usageOf).reduce(addUsage))
    }
  }

  const { models, knowledge } = ports
  return {
    ...ports,
    models: {
      ...models,
      complete: (request, call) =>
        paid(async (onBill) => {
          const reply = await models.complete(request, call).catch((error) => {
            // A reply that broke off or was given up is paid for too, and its usage may never come.
            const failed = error instanceof CallError ? error : undefined
            if (failed?.bill || failed?.unanswered || call.signal.aborted) onBill(failed?.bill ?? { usage: null })
            throw error
          })
          onBill(reply)
          return reply
        }),
    },
    knowledge: {
      search: (name, query, limit, { signal, track }) =>
        knowledge.search(name, query, limit, {
          signal,
          track: (model, embed) =>
            track(model, (toRun) =>
              paid((toRequest) =>
                embed((bill) => {
                  toRun(bill)
                  toRequest(bill)
                }),
              ),
            ),
        }),
    },
  }
}
