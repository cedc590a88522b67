import type { Arm, CommonSettings, Gate } from '@skein/flow'
import { formatDuration, plural } from '../../../ui/format.ts'

const listed = (parts: unknown[]) => parts.filter(Boolean).join(', ')

export function describeLoop({ forEach, repeat }: CommonSettings): { title: string; summary?: string } {
  if (forEach) {
    const list =
      typeof forEach.in === 'string' ? forEach.in.replace(/^\s*(<<|\{\{)|(>>|\}\})\s*$/g, '') : 'a fixed list'
    return { title: 'For each', summary: listed([list, forEach.concurrency && `${forEach.concurrency} at once`]) }
  }
  return repeat ? { title: 'Repeat', summary: `up to ${plural(repeat.max, 'round')}` } : { title: 'For each or repeat' }
}

export function describeFailureHandling({ retry, timeoutMs, onError }: CommonSettings): string {
  return listed([
    retry && plural(retry.attempts, 'try', 'tries'),
    timeoutMs && formatDuration(Number(timeoutMs)),
    onError === 'continue' && 'goes on',
  ])
}

/** Such as "(route: a or route: b) and review: approved". */
export function describeGate({ groups }: Gate): string {
  const either = (group: Arm[]) => group.map(({ step, arm }) => `${step}: ${arm}`).join(' or ')
  return groups
    .map((group) => (group.length > 1 && groups.length > 1 ? `(${either(group)})` : either(group)))
    .join(' and ')
}
