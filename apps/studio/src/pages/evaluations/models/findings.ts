import type { Tone } from '../../../ui/badge.tsx'
import { formatCount, plural } from '../../../ui/format.ts'
import { isComplete, knownCostOf, type ModelRow } from './types.ts'

type Difference = NonNullable<ModelRow['difference']>
type Finding = { title: string; tone: Tone; detail: string }

/** A limit is rounded away from the estimate, so that it never claims more than is known. */
const atMost = (share: number) => Math.ceil(100 * Math.abs(share) - 1e-9)
const atLeast = (share: number) => Math.floor(100 * Math.abs(share) + 1e-9)

function rangeOf({ low, high }: Difference): string {
  if (high < 0) return `${atLeast(high)} to ${atMost(low)} more in 100`
  if (low > 0) return `${atLeast(low)} to ${atMost(high)} fewer in 100`
  return `up to ${atMost(low)} more in 100, or ${atMost(high)} fewer`
}

function findingOnSharedCases(difference: Difference): Finding {
  const { cases, regressed, improved, low, high, significant } = difference
  const [on, range] = [`Going by ${plural(cases, 'case')}`, rangeOf(difference)]
  const isWorse = regressed > improved
  if (significant) {
    const detail = `${on}, it likely fails ${range}. Chance would seldom give this.`
    return isWorse ? { title: 'Worse', tone: 'bad', detail } : { title: 'Better', tone: 'ok', detail }
  }
  if (high < 0 || low > 0) {
    const detail = `${on}, it seems to fail ${range}. That may still be chance.`
    return isWorse
      ? { title: 'Probably worse', tone: 'warn', detail }
      : { title: 'Perhaps better', tone: 'neutral', detail }
  }
  const title = regressed === improved ? 'No difference found' : `${isWorse ? 'Behind' : 'Ahead'}, perhaps by chance`
  return { title, tone: 'neutral', detail: `${on}, it could still fail ${range}.` }
}

/** It never says "as good": few cases find no difference where there is a large one. */
export function findingOf(difference: Difference | null): Finding {
  if (!difference)
    return { title: 'Not known', tone: 'warn', detail: 'No checked case was evaluated with both models.' }
  const finding = findingOnSharedCases(difference)
  if (difference.missed === 0 || finding.title === 'Worse') return finding
  const detail = `It has no result on ${plural(difference.missed, 'case')} on which the present model has one, and might fail ${difference.missed === 1 ? 'it' : 'them'} every time.`
  return { title: 'Not known for all cases', tone: 'warn', detail }
}

/** Only where both costs are known, and are of the same cases. */
export function costAgainst(present: ModelRow, row: ModelRow): string | null {
  const [before, after] = [knownCostOf(present), knownCostOf(row)]
  if (row === present || !before || after === null || ![present, row].every(isComplete)) return null
  const ratio = after / before
  if (ratio >= 2) return `${Number(ratio.toFixed(1))} times as much`
  const percent = Math.min(Math.round(100 * Math.abs(ratio - 1)), after > 0 ? 99 : 100)
  return percent === 0 ? 'the same' : `${percent}% ${ratio < 1 ? 'less' : 'more'}`
}

/** The cheaper model to look at first: the cheapest that kept up with the present one, or else the one that came nearest. */
export function summaryOf(present: ModelRow, rows: readonly ModelRow[]): Pick<Finding, 'title' | 'detail'> | undefined {
  const [best] = rows
    .flatMap((row) => {
      const { model, difference, failedUnchecked } = row
      const saving = costAgainst(present, row)
      if (!difference || !saving?.endsWith('less') || failedUnchecked > present.failedUnchecked) return []
      const behind = Math.max(0, difference.regressed - difference.improved)
      return { model, difference, saving, behind, costUsd: knownCostOf(row) ?? 0 }
    })
    .sort((a, b) => a.behind - b.behind || a.costUsd - b.costUsd)
  if (!best) return undefined
  const { model, difference, saving, behind } = best
  return {
    title:
      behind === 0
        ? `${model} is the cheapest that passed no fewer cases than ${present.model}`
        : `Of the cheaper models, ${model} came nearest: it passed ${plural(behind, 'case')} fewer than ${present.model}`,
    detail: `It costs ${saving}. ${findingOf(difference).detail}`,
  }
}

export function changesOf({ regressed, improved, missed }: Difference): string {
  if (regressed + improved === 0 && missed > 0) return 'See the cases'
  if (regressed + improved === 0) return 'No case changed'
  return `${plural(regressed, 'case')} regressed, ${formatCount(improved)} improved`
}
