import { startCompletion } from '@codemirror/autocomplete'
import { type Extension, Prec } from '@codemirror/state'
import { EditorView, keymap, placeholder as showPlaceholder } from '@codemirror/view'
import { isEqual, type Json, type Problem, toText } from '@skein/flow'
import { ChevronsLeft } from 'lucide-react'
import { type CSSProperties, useLayoutEffect, useMemo, useRef, useState } from 'react'
import { theme } from '../../shared/code/theme.ts'
import { useCodeMirror } from '../../shared/code/use-code-mirror.ts'
import { useLabelling } from '../../shared/code/use-labelling.ts'
import { cn, shorten, Tooltip } from '../../ui/index.ts'
import { chips, wrongReferences } from './chips.ts'
import { type CompletionTarget, insertReference, literalsOf, referenceCompletion } from './completion.ts'
import { looksLikeTree, textOfValue, valueOfText } from './template-text.ts'

export type TemplateFieldProps = CompletionTarget & {
  value: Json | undefined
  /** An emptied field gives `undefined`. */
  onChange(value: Json | undefined): void
  problems: readonly Problem[]
  placeholder?: string
  /** With more than one, Enter starts a new line. Otherwise that takes Shift+Enter. */
  lines?: number
  /** It is code, which is kept as it is typed. */
  language?: Extension
  /** Sees pasted text first, and returns true if it has dealt with it. */
  onPaste?(text: string): boolean
}

/** About one line. Pressing the field lists them all. */
const CHOICES_LENGTH = 34

const oneLine = Prec.high(
  keymap.of([{ key: 'Enter', run: ({ state }) => state.doc.lines === 1 && !looksLikeTree(state.doc.toString()) }]),
)

/** Text or JSON with references in it. */
export function TemplateField(props: TemplateFieldProps) {
  const { value, onChange, problems, site, destination, language, lines = 1 } = props
  const { labelling, invalid } = useLabelling(undefined, lines > 1)
  const latest = useRef(props)
  useLayoutEffect(() => {
    latest.current = props
  })

  // A tree or a number that was written for a text destination stays one when it is edited.
  const [wasLiteral] = useState(value !== undefined && typeof value !== 'string')
  const ofDestination = wasLiteral && destination.type === 'string' ? 'any' : destination.type
  const reading = language ? 'string' : ofDestination
  const choices = shorten(literalsOf(destination).map(toText).join(', '), CHOICES_LENGTH)
  const placeholder = props.placeholder ?? (choices || 'A value, or << for a reference')
  const wrong = JSON.stringify(wrongReferences(value, site.path, problems))

  const [lasting] = useState(() => [
    theme,
    EditorView.lineWrapping,
    referenceCompletion(() => latest.current),
    EditorView.domEventHandlers({
      paste: ({ clipboardData }) => latest.current.onPaste?.(clipboardData?.getData('text') ?? ''),
      click: (_event, view) => void (view.state.doc.length === 0 && startCompletion(view)),
    }),
  ])
  const extensions = useMemo(
    () => [
      lasting,
      labelling,
      chips(JSON.parse(wrong)),
      language ?? [],
      lines > 1 ? [] : oneLine,
      placeholder ? showPlaceholder(placeholder) : [],
    ],
    [lasting, labelling, wrong, language, lines, placeholder],
  )
  const { host, view } = useCodeMirror({
    text: textOfValue(value, reading),
    matches: (held) => isEqual(valueOfText(held, reading), value) || (held === '' && isEqual(value, {})),
    onChange: (text) => onChange(text === '' ? undefined : valueOfText(text, reading)),
    extensions,
  })

  return (
    <div
      style={{ '--editor-min-height': `${lines * 20 + 10}px` } as CSSProperties}
      className={cn('control group/template relative px-0', invalid && 'not-has-[.cm-tooltip]:border-bad ring-bad/15')}
    >
      <div
        ref={host}
        className={cn(
          'max-h-96',
          (language || typeof value === 'object') && 'font-mono text-xs [font-variant-ligatures:none]',
        )}
      />
      <Tooltip content="Insert a reference">
        <button
          type="button"
          // The keyboard has << for this.
          tabIndex={-1}
          aria-hidden
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => view && insertReference(view)}
          className="invisible absolute right-1 bottom-1 grid size-5.5 place-items-center rounded bg-muted text-soft hover:text-accent group-hover/template:visible"
        >
          <ChevronsLeft />
        </button>
      </Tooltip>
    </div>
  )
}
