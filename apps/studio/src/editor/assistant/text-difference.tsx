import { structuredPatch } from 'diff'
import { useMemo } from 'react'

/** A diff takes time by the square of its size. */
const MOST_CHANGED_LINES = 2000

const LINE = 'block px-3 pl-7 -indent-4'

function Line({ line }: { line: string }) {
  const text = `${line[0]} ${line.slice(1)}`
  if (line[0] === '+') return <ins className={`${LINE} bg-ok-tint text-ok no-underline`}>{text}</ins>
  if (line[0] === '-') return <del className={`${LINE} bg-bad-tint text-bad no-underline`}>{text}</del>
  return <span className={LINE}>{text}</span>
}

const allLines = (sign: string, text: string) => text.split('\n').map((line) => sign + line)

/** The lines that differ, with a few around them. */
export function TextDifference({ before, after }: { before: string; after: string }) {
  const hunks = useMemo(
    () =>
      structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MOST_CHANGED_LINES })?.hunks ?? [
        { newStart: 1, lines: [...allLines('-', before), ...allLines('+', after)] },
      ],
    [before, after],
  )
  if (hunks.length === 0) return <p className="p-3 text-soft">The text stays as it is.</p>
  return hunks.map(({ newStart, lines }) => (
    <pre key={newStart} className="wrap-anywhere whitespace-pre-wrap pb-1.5 leading-5 [font-variant-ligatures:none]">
      <span className="mb-1.5 block bg-hover px-3 font-sans text-soft">Line {newStart}</span>
      {lines.map(
        (line, i) =>
          // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity but their place
          line[0] !== '\\' && <Line key={i} line={line} />,
      )}
    </pre>
  ))
}
