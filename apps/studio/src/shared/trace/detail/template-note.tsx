import { type Json, parseText, type ReferencePath, stepNamedBy } from '@skein/flow'
import { useStore } from 'zustand'
import type { TraceStore } from '../trace-store.ts'
import { stepNamed } from '../tree.ts'

const MAX_TEXT = 36
const shorten = (text: string) => (text.length > MAX_TEXT ? `${text.slice(0, 16)}…${text.slice(-16)}` : text)

export const isTemplate = (written: Json | undefined): written is string =>
  typeof written === 'string' && parseText(written).parts.some((part) => typeof part !== 'string')

type Props = {
  template: string
  trace: TraceStore
  /** The span of the run whose document holds the template. */
  run: number
  onPick(span: number): void
}

/** A template as its author wrote it. Each reference leads to the span that gave its value. */
export function TemplateNote({ template, trace, run, onPick }: Props) {
  const tree = useStore(trace, (state) => state.tree)

  function sourceOf(path: ReferencePath) {
    const step = stepNamedBy(path)
    if (step !== undefined) return stepNamed(tree, run, step)
    return path.root === 'input' ? tree.rows.get(run) : undefined
  }

  const pieces = []
  let copied = 0
  for (const part of parseText(template).parts) {
    if (typeof part === 'string') continue
    const [start, end] = part.range
    const sources = part.paths.flatMap((path) => sourceOf(path) ?? [])
    // Of several alternatives, the first that was not skipped gave the value.
    const source = sources.find((row) => row.status === 'succeeded' || row.id === run) ?? sources[0]
    const chip = 'rounded bg-tint px-1 text-left text-accent'
    pieces.push(
      shorten(template.slice(copied, start)),
      source ? (
        <button
          key={start}
          type="button"
          title={`Show ${source.name}`}
          className={`${chip} hover:underline`}
          onClick={() => onPick(source.id)}
        >
          {template.slice(start, end)}
        </button>
      ) : (
        <span key={start} className={chip}>
          {template.slice(start, end)}
        </span>
      ),
    )
    copied = end
  }
  return (
    <code className="wrap-anywhere min-w-0 text-soft">
      {pieces}
      {shorten(template.slice(copied))}
    </code>
  )
}
