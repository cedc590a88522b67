import { isEqual, type Json, type Path, parseText, type ReferencePath, stepNamedBy, stringifyJson } from '@skein/flow'
import { useStore } from 'zustand'
import type { TraceStore } from '../trace-store.ts'
import { hasItem, pathInRun, stepNamedAt } from '../tree.ts'
import type { SpanDetail } from '../types.ts'

const MAX_TEXT = 36
const shorten = (text: string) => (text.length > MAX_TEXT ? `${text.slice(0, 16)}…${text.slice(-16)}` : text)

export const isTemplate = (written: Json | undefined): written is string =>
  typeof written === 'string' && parseText(written).parts.some((part) => typeof part !== 'string')

type Props = {
  template: string
  /** Where it stands in the span's step, or else in its document. */
  path: Path
  detail: SpanDetail
  trace: TraceStore
  onPick(span: number): void
}

/** A template as its author wrote it, with what its references gave. Each leads to the span that gave its value. */
export function TemplateNote({ template, path, detail, trace, onPick }: Props) {
  const tree = useStore(trace, (state) => state.tree)
  const [span, run] = [detail.row.id, detail.run.span]
  const given = detail.references.filter((one) => isEqual(one.path, path))

  function sourceOf(source: ReferencePath) {
    const step = stepNamedBy(source)
    if (step !== undefined) return stepNamedAt(tree, span, run, step)
    if (source.root === 'item') return pathInRun(tree, span, run).findLast((row) => hasItem(tree, row))
    return source.root === 'input' ? tree.rows.get(run) : undefined
  }

  const pieces = []
  let copied = 0
  for (const part of parseText(template).parts) {
    if (typeof part === 'string') continue
    const [start, end] = part.range
    const sources = part.paths.flatMap((one) => sourceOf(one) ?? [])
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
    <>
      <code className="wrap-anywhere min-w-0 text-soft">
        {pieces}
        {shorten(template.slice(copied))}
      </code>
      {given.length > 0 && <ReferenceValues given={given} />}
    </>
  )
}

function ReferenceValues({ given }: { given: SpanDetail['references'] }) {
  const distinct = new Map(given.map((one) => [one.reference, one]))
  return (
    <ul aria-label="Values of its references" className="min-w-0 basis-full border-l-2 pl-2 text-soft text-xs">
      {[...distinct.values()].map(({ reference, value, cut }) => {
        const text = stringifyJson(value)
        return (
          <li key={reference} title={text} className="wrap-anywhere line-clamp-2">
            <code>{reference}</code> {cut ? 'was, shortened,' : 'was'} <code className="text-body">{text}</code>
          </li>
        )
      })}
    </ul>
  )
}
