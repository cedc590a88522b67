import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  startCompletion,
} from '@codemirror/autocomplete'
import type { EditorView } from '@codemirror/view'
import { filterNamed, parseText, referenceTypesAt, type Site } from '@skein/flow'
import { getChecked } from '../draft/index.ts'
import { argumentOffers, type FilterOffer, filterOffers, type Subject } from './filter-offers.ts'
import { closeReference, type OpenReference, openReference, textAfter, textBefore } from './open-reference.ts'
import { valueForFilters } from './use-last-values.ts'

export type SummarizedCompletion = Completion & { summary?: string }

const BAR_AFTER_MARKS = /^(.*?)\s*(>>|\}\})\s*\|\s*(\p{L}*)$/u
const REST_OF_ARGUMENT = /^(?:[^"\n]*?"|[^\s",()]*)(?=\s*[,)])/

/** Draws the summary of a filter or a field under its name. */
export const filterRows = {
  optionClass: ({ summary }: SummarizedCompletion) => (summary ? 'cm-withSummary' : ''),
  addToOptions: [
    {
      position: 90,
      render: ({ summary }: SummarizedCompletion) =>
        summary
          ? Object.assign(document.createElement('span'), { className: 'cm-completionSummary', textContent: summary })
          : null,
    },
  ],
}

async function subjectOf(written: string, site: Site): Promise<Subject | undefined> {
  const reference = parseText(`<<${written}>>`).lone
  if (!reference) return undefined
  const value = await valueForFilters(site, written)
  return { type: referenceTypesAt(getChecked(), site).result(reference), value }
}

/** The cursor comes to stand between `before` and `after`. */
function write(view: EditorView, from: number, to: number, before: string, after = '', skip = 0): void {
  const selection = { anchor: from + before.length + skip }
  view.dispatch({ changes: { from, to, insert: before + after }, selection, userEvent: 'input.complete' })
}

/** From `start`, which is where the reference before the `|` ends. The cursor stays within the marks, for the next filter. */
function writeFilter({ name, takesArguments }: FilterOffer, start: number, closing: string): Completion['apply'] {
  return (view, _completion, _from, to) => {
    const after = textAfter(view.state, to)
    const { remove, add } = closeReference(after, closing)
    const opens = takesArguments && after[remove] !== '('
    write(view, start, to + remove, ` | ${name}${opens ? '(' : ''}`, (opens ? ')' : '') + add)
    if (opens) startCompletion(view)
  }
}

function writeArgument(text: string, isLast: boolean, needsMore: boolean): Completion['apply'] {
  return (view, _completion, from, to) => {
    const after = textAfter(view.state, to)
    const rest = REST_OF_ARGUMENT.exec(after)?.[0] ?? ''
    const next = after[rest.length]
    const goesOn = needsMore && next !== ','
    const closes = isLast && next !== ')' && next !== ','
    write(view, from, to + rest.length, text + (goesOn ? ', ' : closes ? ')' : ''), '', Number(isLast && next === ')'))
    if (goesOn) startCompletion(view)
  }
}

/** Choosing a path steps past the closing marks. In a field that holds nothing else, a `|` there still means a filter. */
function filterAfterMarks({ state, pos }: CompletionContext): (OpenReference & { start: number }) | undefined {
  const [, opened = '', closing, typed = ''] = BAR_AFTER_MARKS.exec(textBefore(state, pos)) ?? []
  if (!closing || pos < state.doc.length || !parseText(state.sliceDoc(0, opened.length) + closing).lone)
    return undefined
  const filter = { subject: opened.trimStart().slice(2) }
  return { closing: closing as OpenReference['closing'], typed, filter, start: opened.length }
}

/** After a `|`, the filters that fit. Within a filter's brackets, values for the argument. */
export async function filterCompletions(context: CompletionContext, site: Site): Promise<CompletionResult | null> {
  const before = textBefore(context.state, context.pos)
  const afterMarks = filterAfterMarks(context)
  const { filter, typed = '', closing = '' } = afterMarks ?? openReference(before) ?? {}
  const subject = filter && (await subjectOf(filter.subject, site))
  if (!subject) return null
  const from = context.pos - typed.length

  if (filter.call) {
    const { name, earlier } = filter.call
    const next = filterNamed(name)?.parameters?.[earlier.length + 1]
    const options = argumentOffers(name, subject, earlier).map(
      ({ text, detail }): Completion => ({
        label: text,
        // Worked out only for the rows that are drawn.
        get detail() {
          return detail()
        },
        boost: 1,
        apply: writeArgument(text, !next, next !== undefined && !next.optional),
      }),
    )
    return { from, options }
  }

  const upToBar = before.slice(0, before.lastIndexOf('|')).trimEnd()
  const start = afterMarks?.start ?? context.pos - before.length + upToBar.length
  const options = filterOffers(subject).map(
    (offer): SummarizedCompletion => ({
      label: offer.name,
      displayLabel: offer.shown,
      detail: offer.detail,
      summary: offer.summary,
      apply: writeFilter(offer, start, closing),
    }),
  )
  return { from, options, validFor: /^\p{L}*$/u, getMatch: (_completion, matched) => matched ?? [] }
}
