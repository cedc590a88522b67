import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { Annotation, Compartment, EditorState, type Extension, Transaction } from '@codemirror/state'
import { EditorView, keymap, tooltips } from '@codemirror/view'
import { useContext, useLayoutEffect, useRef, useState } from 'react'
import { ReadOnly } from '../../ui/index.ts'
import { changesBetween } from './text-changes.ts'

type Options = {
  text: string
  onChange?: (text: string) => void
  /** Applied again whenever its identity changes. */
  extensions: Extension
  /** Whether what the editor holds already stands for `text`, and so must be left as it was typed. */
  matches?: (held: string) => boolean
}

const fromOutside = Annotation.define<true>()
const configurable = new Compartment()

// Tab is left unbound, so that it moves on to the next control, and so are these, which run a test and open the assistant.
const EDITOR_KEYS = ['Mod-Enter', 'Mod-i']
const keys = keymap.of([...defaultKeymap.filter(({ key = '' }) => !EDITOR_KEYS.includes(key)), ...historyKeymap])

const tooltipSpace = () => ({ top: 8, left: 8, bottom: window.innerHeight - 16, right: window.innerWidth - 16 })

/** A controlled CodeMirror. Put `host` on an empty element. */
export function useCodeMirror(options: Options) {
  const host = useRef<HTMLDivElement>(null)
  const latest = useRef(options)
  const [view, setView] = useState<EditorView>()
  const { extensions, matches } = options
  const readOnly = useContext(ReadOnly)
  // As the editor holds it. Otherwise a text with CRLF would never be equal to what is shown.
  const text = options.text.replace(/\r\n?/g, '\n')

  useLayoutEffect(() => {
    latest.current = options
  })

  useLayoutEffect(() => {
    const parent = host.current
    if (!parent) return
    const state = EditorState.create({
      doc: latest.current.text,
      extensions: [
        configurable.of(latest.current.extensions),
        history(),
        keys,
        tooltips({ position: 'fixed', tooltipSpace }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((change) => change.annotation(fromOutside)))
            latest.current.onChange?.(state.doc.toString())
        }),
      ],
    })
    const created = new EditorView({ parent, state })
    setView(created)
    return () => created.destroy()
  }, [])

  useLayoutEffect(() => {
    view?.dispatch({ effects: configurable.reconfigure([readOnly ? EditorState.readOnly.of(true) : [], extensions]) })
  }, [view, extensions, readOnly])

  useLayoutEffect(() => {
    const held = view?.state.doc.toString()
    if (!view || held === undefined || held === text || matches?.(held)) return
    view.dispatch({
      changes: changesBetween(held, text),
      annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
    })
  }, [view, text, matches])

  return { host, view }
}
