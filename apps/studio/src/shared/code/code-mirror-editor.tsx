import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete'
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript'
import { json } from '@codemirror/lang-json'
import { yaml } from '@codemirror/lang-yaml'
import { bracketMatching, indentOnInput } from '@codemirror/language'
import { type Diagnostic, setDiagnostics } from '@codemirror/lint'
import { EditorState } from '@codemirror/state'
import { EditorView, keymap, lineNumbers, placeholder as showPlaceholder } from '@codemirror/view'
import type { Type } from '@skein/flow'
import { type CSSProperties, useEffect, useMemo } from 'react'
import { cn } from '../../ui/index.ts'
import { globalCompletion } from './global-completion.ts'
import { inputCompletion } from './input-completion.ts'
import { highlighting, theme } from './theme.ts'
import { useCodeMirror } from './use-code-mirror.ts'
import { useLabelling } from './use-labelling.ts'

const LANGUAGES = { javascript, json, yaml }

export type CodeEditorProps = {
  language: keyof typeof LANGUAGES
  value: string
  /** Without it the text is read-only. */
  onChange?(text: string): void
  /** Needed outside a `Field`. */
  label?: string
  placeholder?: string
  /** Character ranges to underline, with a message on hover. */
  diagnostics?: readonly Pick<Diagnostic, 'from' | 'to' | 'severity' | 'message'>[]
  /** What `input` holds, for completion in JavaScript. Keep its identity stable. */
  input?: Type
  numbered?: boolean
  minLines?: number
  /** Fills its parent, without a border. */
  fill?: boolean
  className?: string
}

export default function CodeMirrorEditor(props: CodeEditorProps) {
  const { language, value, onChange, label, placeholder = '', diagnostics, input, numbered, minLines = 3, fill } = props
  const { labelling, invalid } = useLabelling(label, true)
  const readOnly = !onChange
  const extensions = useMemo(
    () => [
      LANGUAGES[language](),
      language === 'javascript'
        ? [autocompletion({ icons: false }), javascriptLanguage.data.of({ autocomplete: globalCompletion })]
        : [],
      input ? javascriptLanguage.data.of({ autocomplete: inputCompletion(input) }) : [],
      numbered ? lineNumbers() : [],
      placeholder ? showPlaceholder(placeholder) : [],
      EditorState.readOnly.of(readOnly),
      EditorView.lineWrapping,
      [closeBrackets(), keymap.of(closeBracketsKeymap), bracketMatching(), indentOnInput()],
      [theme, highlighting, labelling],
    ],
    [language, input, numbered, placeholder, readOnly, labelling],
  )
  const { host, view } = useCodeMirror({ text: value, onChange, extensions })

  useEffect(() => {
    if (!view) return
    const clamp = (at: number) => Math.min(at, view.state.doc.length)
    const within = (diagnostics ?? []).map((each) => ({ ...each, from: clamp(each.from), to: clamp(each.to) }))
    view.dispatch(setDiagnostics(view.state, within))
  }, [view, diagnostics])

  return (
    <div
      ref={host}
      style={{ '--editor-min-height': fill ? '100%' : `${minLines * 20 + 10}px` } as CSSProperties}
      className={cn(
        'font-mono text-xs [font-variant-ligatures:none]',
        fill ? 'h-full min-h-0 bg-panel' : 'control max-h-96 px-0',
        invalid && 'border-bad',
        props.className,
      )}
    />
  )
}
