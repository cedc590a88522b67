import { memo, type ReactNode } from 'react'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'
import './markdown.css'

/** react-markdown empties an address whose scheme could run a script. */
function Link({ href, children }: { href?: string; children?: ReactNode }) {
  if (!href) return children
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer" className="link">
      {children}
    </a>
  )
}

const COMPONENTS: Components = {
  a: Link,
  // An image is only linked: loading it would send whatever a model put in its address to a stranger.
  img: ({ src, alt }) => <Link href={src}>[image{alt && `: ${alt}`}]</Link>,
}

export default memo(function MarkdownRenderer({ text }: { text: string }) {
  return (
    <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  )
})
