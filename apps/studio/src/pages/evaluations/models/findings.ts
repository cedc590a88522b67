import type { Tone } from '../../../ui/badge.tsx'
import { formatCount, plural } from '../../../ui/format.ts'
import type { ModelRow } from './types.ts'

type Difference = NonNullable<ModelRow['difference']>
type Finding = { title: string; tone: Tone; detail: string }

/** A limit is rounded away from the estimate, so that it never claims more than is known. */
const atMost = (share: number) => Math.ceil(100 * Math.abs(share) - 1e-9)
const atLeast = (share: number) => Math.floor(100 * Math.abs(share) + 1e-9)

function rangeOf({ low, high }: Difference): string {
  if (high < 0) return `${atLeast(high)} to ${plural(atMost(low), 'point')} worse`
  if (low > 0) return `${atLeast(low)} to ${plural(atMost(high), 'point')} better`
  return `up to ${plural(atMost(low), 'point')} worse, or ${atMost(high)} better`
}

/** It never says "as good": few cases find no difference where there is a large one. */
export function findingOf(difference: Difference | null): Finding {
  if (!difference)
    return { title: 'Not known', tone: 'warn', detail: 'No checked case was evaluated with both models.' }
  const { cases, regressed, improved, low, high, significant } = difference
  const [on, range] = [`On ${plural(cases, 'case')}`, rangeOf(difference)]
  const isWorse = regressed > improved
  if (significant) {
    const detail = `${on}, chance would seldom give this. It is likely ${range}.`
    return isWorse ? { title: 'Worse', tone: 'bad', detail } : { title: 'Better', tone: 'ok', detail }
  }
  if (high < 0 || low > 0) {
    const detail = `${on}, this may still be chance. It seems ${range}.`
    return isWorse
      ? { title: 'Probably worse', tone: 'warn', detail }
      : { title: 'Perhaps better', tone: 'neutral', detail }
  }
  const title = regressed === improved ? 'No difference found' : `${isWorse ? 'Behind' : 'Ahead'}, perhaps by chance`
  return { title, tone: 'neutral', detail: `${on}, it could still be ${range}.` }
}

export function changesOf({ regressed, improved }: Difference): string {
  if (regressed + improved === 0) return 'No case changed'
  return `${plural(regressed, 'case')} regressed, ${formatCount(improved)} improved`
}
