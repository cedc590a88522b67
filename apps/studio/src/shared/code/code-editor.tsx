import { type ComponentType, lazy, Suspense } from 'react'
import { cn, Textarea } from '../../ui/index.ts'
import type { CodeEditorProps } from './code-mirror-editor.tsx'

function PlainEditor({ value, onChange, label, placeholder, fill, className }: CodeEditorProps) {
  return (
    <Textarea
      mono
      aria-label={label}
      {...{ value, placeholder }}
      readOnly={!onChange}
      onChange={({ target }) => onChange?.(target.value)}
      className={cn(fill && 'h-full max-h-none rounded-none border-0', className)}
    />
  )
}

// The grammars are large, and most visits need none of them. With the server out of reach, editing goes on without.
const Editor = lazy<ComponentType<CodeEditorProps>>(() =>
  import('./code-mirror-editor.tsx').catch(() => ({ default: PlainEditor })),
)

/** JavaScript, JSON or YAML. Tab leaves it. */
export function CodeEditor(props: CodeEditorProps) {
  const box = props.fill ? 'h-full' : 'control max-h-96 min-h-18 overflow-hidden'
  return (
    <Suspense fallback={<pre className={cn('whitespace-pre-wrap px-2.5 py-1.25 leading-5', box)}>{props.value}</pre>}>
      <Editor {...props} />
    </Suspense>
  )
}
