import type { CommonSettings, When } from '@skein/flow'
import { formatDuration, plural } from '../../ui/format.ts'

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

export function whenOf(arms: string[], mode: 'any' | 'all'): When | undefined {
  if (arms.length <= 1) return arms[0]
  return mode === 'any' ? { any: arms } : { all: arms }
}
