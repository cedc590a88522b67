import { formatCount, Notice, plural } from '../../ui/index.ts'

type Unchecked = {
  unchecked: number
  /** The numbers of the first such cases. */
  firstUnchecked?: readonly number[]
  uncheckedOutputs: readonly string[]
  unknownOutputs: readonly string[]
}

const outputsNamed = (names: readonly string[]) => `${names.length === 1 ? 'output' : 'outputs'} ${names.join(', ')}`

export const uncheckedOutputsLine = (names: readonly string[]) => `Nothing checks the ${outputsNamed(names)}.`

function uncheckedCasesLine({ unchecked, firstUnchecked = [] }: Unchecked): string {
  const rest = unchecked - firstUnchecked.length
  const which =
    firstUnchecked.length > 0
      ? ` (no. ${firstUnchecked.join(', ')}${rest > 0 ? ` and ${formatCount(rest)} more` : ''})`
      : ''
  const [has, passes] = unchecked === 1 ? ['has', 'it passes'] : ['have', 'they pass']
  return `${plural(unchecked, 'case')}${which} ${has} nothing to compare, so ${passes} whatever the agent answers.`
}

/** For a file, a dataset or an evaluation. It shows nothing when everything is checked. */
export function UncheckedNotice({ of }: { of: Unchecked }) {
  const { unchecked, uncheckedOutputs, unknownOutputs } = of
  const lines = [
    unchecked > 0 && uncheckedCasesLine(of),
    uncheckedOutputs.length > 0 && uncheckedOutputsLine(uncheckedOutputs),
    unknownOutputs.length > 0 &&
      `The agent has no ${outputsNamed(unknownOutputs)}, so the cases that ask for ${unknownOutputs.length === 1 ? 'it' : 'them'} cannot pass.`,
  ].filter(Boolean)
  return lines.length > 0 && <Notice title="Not everything is checked">{lines.join('\n')}</Notice>
}
