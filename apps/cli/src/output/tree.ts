import { styleText } from 'node:util'
import type { LiveSpan } from '@skein/server'
import { plain } from './plain.ts'

const MARKS = {
  running: ['cyan', '●'],
  waiting: ['yellow', '◆'],
  succeeded: ['green', '✓'],
  warned: ['yellow', '!'],
  failed: ['red', '✗'],
  cancelled: ['dim', '–'],
  skipped: ['dim', '○'],
} as const

const MEMBERS_SHOWN = 8

function figuresOf({ status, startedAt, endedAt, usage }: LiveSpan): string {
  if (status === 'skipped') return status
  const ms = (endedAt ?? Date.now()) - startedAt
  const tokens = usage.inputTokens + usage.outputTokens
  const cost = tokens > 0 ? [`${tokens} tokens`, `$${usage.costUsd.toFixed(4)}${usage.partial ? '+' : ''}`] : []
  return [ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`, ...cost].join(' · ')
}

/** A step and its one run read as one line. Of a long loop, only the members that have not succeeded are shown. */
export function treeLines(span: LiveSpan, indent = ''): string[] {
  let children = span.children()
  let label = span.name
  const [only] = children
  if (only?.type === 'run' && children.length === 1) {
    label += ` (${only.name})`
    children = only.children()
  }
  if (children[0]?.type === 'item' && children.length > MEMBERS_SHOWN) {
    const open = children.filter(({ status }) => status !== 'succeeded')
    label += ` (${children.length - open.length} done)`
    children = open.slice(0, MEMBERS_SHOWN)
  }
  const [colour, mark] = MARKS[span.status === 'succeeded' && span.warnings.length > 0 ? 'warned' : span.status]
  const line = `${indent}${styleText(colour, mark)} ${plain(label)}  ${styleText('dim', figuresOf(span))}`
  return [line, ...children.flatMap((child) => treeLines(child, `${indent}  `))]
}
