import { mapInSlices } from '@skein/engine'
import { isEqual, own, withValueAt } from '@skein/flow'
import type { PlacedCase } from '@skein/store/evals'
import * as z from 'zod'
import type { Scope } from '../../agents/context.ts'
import { invalidInput } from '../../platform/errors.ts'
import { basedOnSchema } from '../../platform/stale.ts'
import { faultsOf, sealCase, unsealCase } from './case.ts'
import { editDataset } from './edits.ts'
import { type DatasetKey, datasetView, refuseIfDatasetChanged } from './service.ts'
import { shapeOf } from './shape.ts'

export const moveSchema = z.object({
  part: z.enum(['input', 'expected']),
  from: z.string(),
  /** `null` removes the values. */
  to: z.string().nullable(),
  basedOn: basedOnSchema,
})

/**
 * Gives one field's values to another in every case, and an output's scorers with them. It overwrites nothing: a case
 * with another value in `to` keeps both, and counts as `left`.
 */
export async function moveValues(
  scope: Scope,
  key: DatasetKey,
  { part, from, to, basedOn }: z.infer<typeof moveSchema>,
) {
  const shape = await shapeOf(scope, key.slug)
  if (to !== null && (to === from || !own<unknown>(part === 'input' ? shape.inputs : shape.outputs, to))) {
    throw invalidInput([{ field: '', message: `The agent has no other ${part === 'input' ? part : 'output'} ${to}` }])
  }
  const counts = { moved: 0, left: 0 }
  await editDataset(scope, key, async (datasets, found, names) => {
    refuseIfDatasetChanged(key.name, basedOn, found)
    let number = 0
    function move(stored: PlacedCase): PlacedCase {
      number++
      const given = names.shown.ofCase(unsealCase(scope, stored))
      const value = own(given[part], from)
      if (value === undefined) return stored
      const held = to === null ? undefined : own(given[part], to)
      if (held !== undefined && !isEqual(held, value)) {
        counts.left++
        return stored
      }
      counts.moved++
      const rest = withValueAt(given, [part, from], undefined)
      const next = to === null ? rest : withValueAt(rest, [part, to], value)
      const misfit = faultsOf(next, shape).find(({ field }) => to !== null && isWithin(field, `${part}.${to}`))
      if (misfit) throw invalidInput([{ field: '', message: `Case ${number} would not fit: ${misfit.message}` }])
      return { ...sealCase(scope, names.stored.ofCase(next)), position: stored.position, labelledBy: stored.labelledBy }
    }
    async function* moved() {
      for await (const page of datasets.pages(found.id)) yield await mapInSlices(page, move)
    }
    if (part === 'input' || to === null) return { cases: moved() }
    const scorers = datasetView(found, names).scorers.map((one) =>
      'field' in one && one.field === from ? { ...one, field: to } : one,
    )
    return { cases: moved(), scorers }
  })
  return counts
}

const isWithin = (path: string, field: string) => path.split(/[.[]/, 2).join('.') === field
