import { MAX_WARNINGS, type Warning } from '@skein/engine/journal'
import { useState } from 'react'
import { Notice } from '../../ui/index.ts'

const SHOWN_AT_FIRST = 3

type Props = {
  warnings: readonly Warning[]
  /** The span that is on screen, which needs no link. */
  shown?: number
  onPick?(span: number): void
}

export function WarningList({ warnings, shown, onPick }: Props) {
  const [all, setAll] = useState(false)
  if (warnings.length === 0) return null
  const listed = all ? warnings : warnings.slice(0, SHOWN_AT_FIRST)
  return (
    <section aria-label="Warnings" className="flex flex-col gap-1.5">
      {listed.map(({ code, message, path, span }) => (
        <Notice key={`${span} ${code} ${message}`} tone="warn">
          {message}
          <p className="mt-0.5 text-xs">
            <code>{code}</code>
            {path.length > 0 && ' at '}
            {onPick && span !== shown ? (
              <button type="button" className="underline underline-offset-2" onClick={() => onPick(span)}>
                {path.join(' › ')}
              </button>
            ) : (
              path.join(' › ')
            )}
          </p>
        </Notice>
      ))}
      {listed.length < warnings.length && (
        <button type="button" className="link self-start" onClick={() => setAll(true)}>
          Show {warnings.length - listed.length} more
        </button>
      )}
      {listed.length === MAX_WARNINGS && (
        <p className="text-soft text-xs">These are the first {MAX_WARNINGS}. Any others are on their own spans.</p>
      )}
    </section>
  )
}
