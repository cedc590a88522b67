import { formatPath, type Json, stringifyJson } from '@skein/flow'
import { Fragment, useMemo, useState } from 'react'
import { formatCount } from '../../ui/index.ts'
import { type DifferenceAtPath, differencesOf, piecesOf } from './differences.ts'

const FIRST_SHOWN = 3
const MORE_SHOWN = 50

type Labels = readonly [string, string]

/** Only the places at which two values differ, one side above the other, with the words that differ marked. */
export function ValueDifference({ a, b, labels }: { a: Json; b: Json; labels: Labels }) {
  const differences = useMemo(() => differencesOf(a, b), [a, b])
  const [shown, setShown] = useState(FIRST_SHOWN)
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      {differences.slice(0, shown).map((difference) => (
        <Place key={stringifyJson([...difference.path])} difference={difference} labels={labels} />
      ))}
      {differences.length > shown && (
        <button type="button" className="link self-start text-xs" onClick={() => setShown(shown + MORE_SHOWN)}>
          Show more differences ({formatCount(differences.length - shown)} left)
        </button>
      )}
    </div>
  )
}

/** As JSON, so that a line break shows, and 1 differs from "1". */
const textOf = (value: Json | undefined) => (value === undefined ? '' : stringifyJson(value))

function Place({ difference: { path, a, b }, labels }: { difference: DifferenceAtPath; labels: Labels }) {
  const sides = useMemo(() => piecesOf(textOf(a), textOf(b)), [a, b])
  return (
    <div className="wrap-anywhere">
      {path.length > 0 && <code className="text-soft">{formatPath(path)}</code>}
      <dl className="grid grid-cols-[max-content_minmax(0,1fr)] items-baseline gap-x-2">
        {sides.map((pieces, side) => (
          <Fragment key={labels[side]}>
            <dt className="text-soft text-xs">{labels[side]}</dt>
            <dd className="whitespace-pre-wrap">
              {pieces.length === 0 && <i className="text-soft">nothing</i>}
              {pieces.map(({ text, differs }, at) =>
                differs ? (
                  // biome-ignore lint/suspicious/noArrayIndexKey: pieces have no id, and hold no state.
                  <mark key={at} className="rounded-sm bg-warn-tint px-0.5 font-medium text-warn">
                    {text}
                  </mark>
                ) : (
                  text
                ),
              )}
            </dd>
          </Fragment>
        ))}
      </dl>
    </div>
  )
}
