import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  startCompletion,
} from '@codemirror/autocomplete'
import { type EditorView, keymap } from '@codemirror/view'
import { allowsHidden, describeType, type Field, fits, mayBe, type Site, type Type } from '@skein/flow'
import { shorten } from '../../ui/format.ts'
import { getChecked } from '../draft/index.ts'
import { choicesFor } from './choices.ts'
import { filterCompletions, filterRows, type SummarizedCompletion } from './filter-completion.ts'
import { formatBriefly } from './last-run.ts'
import { closeReference, isPathStart, openReference, parameterAt, textAfter, textBefore } from './open-reference.ts'
import { secretNames } from './secret-names.ts'
import { textOfValue } from './template-text.ts'
import { typeOverClosings } from './type-over.ts'
import { lastValuesAt } from './use-last-values.ts'

export type CompletionTarget = { site: Site; destination: Field }

function writePath(text: string, start: number, closing: string): Completion['apply'] {
  return (view, _completion, _from, to) => {
    const { remove, add, skip } = closeReference(textAfter(view.state, to), closing)
    const insert = text + add
    const selection = { anchor: start + insert.length + skip }
    view.dispatch({ changes: { from: start, to: to + remove, insert }, selection, userEvent: 'input.complete' })
  }
}

const LONGEST_SUMMARY = 90

function firstSentence(description: string | undefined): string | undefined {
  const sentence = description?.split(/(?<=\.)\s|\n/, 1)[0]
  return sentence && shorten(sentence, LONGEST_SUMMARY)
}

async function references(
  context: CompletionContext,
  { site, destination }: CompletionTarget,
): Promise<CompletionResult | null> {
  const open = openReference(textBefore(context.state, context.pos))
  if (!open || !isPathStart(open)) return null
  const { typed, closing, filter } = open
  const parameter = parameterAt(open)
  // Where a field is asked for, the paths would bury the few names that are meant.
  if (filter && (!parameter || (parameter.namesField && typed === ''))) return null
  const start = context.pos - typed.length
  const checked = getChecked()
  const values = lastValuesAt(site)
  const { choices, offset } = choicesFor(typed, { checked, site, valueAt: (path) => values.at(path) })
  const suits = (type: Type) =>
    parameter ? mayBe(type, parameter.takes && [parameter.takes]) : fits(type, destination)

  const options = choices.map(
    ({ text, path, type }): SummarizedCompletion => ({
      label: offset === 0 ? text : text.slice(typed.slice(0, offset).replace(/\.$/, '').length).replace(/^\./, ''),
      // Worked out only for the rows that are drawn.
      get detail() {
        const value = values.at(path)
        return describeType(type) + (value === undefined ? '' : ` · ${formatBriefly(value)}`)
      },
      summary: firstSentence(type.description),
      boost: suits(type) ? 0 : -50,
      apply: writePath(text, start, closing),
    }),
  )
  const mayBeHidden = offset === 0 && !filter && closing !== ''
  if (mayBeHidden && allowsHidden(checked, site, 'secret')) {
    for (const name of await secretNames(10_000))
      options.push({ label: `secret.${name}`, detail: 'secret', apply: writePath(`secret.${name}`, start, closing) })
  }
  if (mayBeHidden && !typed.includes('.') && allowsHidden(checked, site, 'context'))
    options.push({ label: 'context.', detail: 'a key that the caller passes' })

  const stem = typed.slice(offset).replace(/[\p{L}\p{M}\p{N}_]*$/u, '')
  return {
    from: start + offset,
    options,
    validFor: (text) => text.startsWith(stem) && /^[\p{L}\p{M}\p{N}_]*$/u.test(text.slice(stem.length)),
  }
}

export const literalsOf = (field: Field) => field.enum ?? (field.type === 'boolean' ? [true, false] : [])

function literals({ state }: CompletionContext, { destination }: CompletionTarget): CompletionResult | null {
  const options = literalsOf(destination).map((value) => ({ label: textOfValue(value, destination.type) }))
  const text = state.doc.toString()
  return /[<{]/.test(text) || options.some(({ label }) => label === text) ? null : { from: 0, to: text.length, options }
}

/** Typing `<<`, `{{` or a reference's `|` opens the list. `target` is asked each time, so the extension outlives any edit. */
export function referenceCompletion(target: () => CompletionTarget) {
  return [
    autocompletion({
      override: [
        (context) => filterCompletions(context, target().site),
        (context) => references(context, target()),
        (context) => literals(context, target()),
      ],
      ...filterRows,
      icons: false,
      activateOnTypingDelay: 0,
      interactionDelay: 0,
      // Equal matches keep the compiler's order: what is nearest first.
      compareCompletions: () => 0,
    }),
    keymap.of([{ key: 'Tab', run: acceptCompletion }]),
    typeOverClosings,
  ]
}

export function insertReference(view: EditorView): void {
  const end = view.state.doc.length
  if (!view.hasFocus) view.dispatch({ selection: { anchor: end } })
  view.focus()
  if (!openReference(view.state.sliceDoc(0, view.state.selection.main.head)))
    view.dispatch(view.state.replaceSelection('<<'))
  startCompletion(view)
}
