import { lazy, Suspense } from 'react'

const Rendered = lazy(() => import('./markdown-renderer.tsx'))

/** A model's text. The parser is fetched on first use, and the plain text stands until it is here. */
export function Markdown({ text }: { text: string }) {
  return (
    <div className="markdown">
      <Suspense fallback={<p className="wrap-anywhere whitespace-pre-wrap">{text}</p>}>
        <Rendered text={text} />
      </Suspense>
    </div>
  )
}
