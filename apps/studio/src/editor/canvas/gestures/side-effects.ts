// What a gesture changes for other steps than those that it was made on, in words.
import { type ChangedReading, nodeLabel } from '@skein/flow/edit'
import { toast } from '../../../ui/index.ts'

const MOST_NAMES = 3

function inWords(nodes: readonly string[]): string {
  const names = [...new Set(nodes)].map(nodeLabel)
  return new Intl.ListFormat('en-GB').format(
    names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES), 'more'] : names,
  )
}

export function warnOfOtherCases(steps: readonly string[], cause: string): void {
  if (steps.length > 0) toast.warning(`That also changed when ${inWords(steps)} will run. ${cause}`)
}

/** Such as "get will read a list from c, not one value." */
function describeReadings(changed: readonly ChangedReading[]): string[] {
  const alike = new Map<string, ChangedReading[]>()
  for (const one of changed) alike.set(one.now + one.was, [...(alike.get(one.now + one.was) ?? []), one])
  return [...alike.values()].map((all) => {
    const [readers, sources] = [all.map(({ reader }) => reader), all.map(({ source }) => source)].map(inWords)
    return `${readers} will read ${all[0]?.now} from ${sources}, not ${all[0]?.was}.`
  })
}

export function warnOfOtherValues(changed: readonly ChangedReading[] = []): void {
  if (changed.length > 0) toast.warning(describeReadings(changed).join(' '))
}

type SideEffects = { runsDifferently?: readonly string[]; readsDifferently?: readonly ChangedReading[] }

/** For the note at the pointer, before the gesture is made. */
export function describeSideEffects({ runsDifferently = [], readsDifferently = [] }: SideEffects): string | undefined {
  const cases = runsDifferently.length > 0 ? [`${inWords(runsDifferently)} will run in other cases.`] : []
  return [...describeReadings(readsDifferently), ...cases].join(' ') || undefined
}
