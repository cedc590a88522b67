import { useState } from 'react'
import { Markdown } from '../../shared/values/markdown.tsx'

const SHORT = 130

/** What a service says of an operation or a field, which is Markdown and may run to pages. */
export function Description({ text }: { text: string | undefined }) {
  const [isWhole, setWhole] = useState(false)
  if (!text) return null
  const isLong = text.length > SHORT || text.includes('\n')
  return (
    <div className="wrap-anywhere text-soft text-xs">
      <div className={isLong && !isWhole ? 'line-clamp-2 [&_*]:inline' : undefined}>
        <Markdown text={text} />
      </div>
      {isLong && (
        <button type="button" aria-expanded={isWhole} className="link" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Less' : 'More'}
        </button>
      )}
    </div>
  )
}
