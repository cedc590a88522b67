import { useState } from 'react'

const SHORT = 130

/** What a service says of an operation or a field, which may be long. */
export function Description({ text }: { text: string | undefined }) {
  const [isWhole, setWhole] = useState(false)
  if (!text) return null
  const isLong = text.length > SHORT
  return (
    <div className="wrap-anywhere text-soft text-xs">
      <div className={isLong && !isWhole ? 'line-clamp-2' : 'whitespace-pre-line'}>{text}</div>
      {isLong && (
        <button type="button" aria-expanded={isWhole} className="link" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Less' : 'More'}
        </button>
      )}
    </div>
  )
}
