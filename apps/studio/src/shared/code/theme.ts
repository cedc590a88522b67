import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const color = (token: string) => `var(--color-${token})`
const MONO = { fontFamily: 'var(--font-mono)', fontSize: 'var(--text-xs)', fontVariantLigatures: 'none' }
const SANS = { fontFamily: 'var(--font-sans)', fontSize: 'var(--text-xs)' }

/** Every colour is a token of the studio, so the one theme serves light and dark. */
export const theme = EditorView.theme({
  '&': { color: color('ink'), height: '100%', maxHeight: 'inherit' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: '20px', overflow: 'auto' },
  '.cm-content': { padding: '5px 0', caretColor: color('ink'), minHeight: 'var(--editor-min-height, 0)' },
  '.cm-line': { padding: '0 10px' },
  '.cm-placeholder': { color: color('soft'), fontFamily: 'var(--font-sans)', fontSize: 'var(--text-base)' },
  '.cm-gutters': { background: color('panel'), color: color('soft'), border: 'none', borderRadius: 'var(--radius-md)' },
  '.cm-lineNumbers .cm-gutterElement': { padding: '0 0 0 8px', minWidth: '22px' },
  '&.cm-focused .cm-matchingBracket': { background: color('muted') },

  '.cm-reference': {
    ...MONO,
    background: color('tint'),
    color: color('accent'),
    borderRadius: '4px',
    padding: '0 4px',
    // It moves to the next line whole, and breaks only if it is longer than one.
    display: 'inline-block',
    lineHeight: '17px',
  },
  // A language's colours stop at a reference.
  '.cm-reference span': { color: 'inherit', fontStyle: 'normal' },
  '.cm-reference-wrong': { background: color('bad-tint'), color: color('bad') },
  '.cm-reference-open': MONO,

  '.cm-tooltip': {
    background: color('panel'),
    color: color('ink'),
    border: `1px solid ${color('line')}`,
    borderRadius: 'var(--radius-lg)',
    boxShadow: 'var(--shadow-pop)',
    overflow: 'hidden',
  },
  '.cm-tooltip-autocomplete.cm-tooltip-below': { marginTop: '12px' },
  '.cm-tooltip-autocomplete.cm-tooltip-above': { marginTop: '-12px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': {
    ...MONO,
    width: '306px',
    maxWidth: 'none',
    maxHeight: '242px',
    padding: '4px',
    '& > li': { display: 'flex', gap: '16px', padding: '4px 8px', lineHeight: '18px', borderRadius: '6px' },
    '& > li[aria-selected]': { background: color('tint'), color: color('ink') },
  },
  '.cm-completionLabel': { flex: 'none', maxWidth: '75%', overflow: 'hidden', textOverflow: 'ellipsis' },
  '.cm-completionMatchedText': { textDecoration: 'none', fontWeight: '600', color: color('accent') },
  '.cm-completionDetail': {
    ...SANS,
    marginLeft: 'auto',
    fontStyle: 'normal',
    color: color('soft'),
    overflow: 'hidden',
    textOverflow: 'ellipsis',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li.cm-withSummary': {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, max-content) minmax(30%, 1fr)',
    rowGap: '0',
    '& > .cm-completionLabel, & > .cm-completionDetail': { maxWidth: '100%', color: color('ink') },
  },
  '.cm-completionSummary': { ...SANS, gridColumn: '1 / -1', color: color('soft'), whiteSpace: 'normal' },
  '.cm-diagnostic': { ...SANS, maxWidth: '420px', padding: '6px 10px' },
  '.cm-diagnostic-error': { borderLeftColor: color('bad') },
  '.cm-diagnostic-warning': { borderLeftColor: color('warn') },
})

export const highlighting = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.keyword, color: color('kind-llm') },
    { tag: [tags.string, tags.regexp], color: color('ok') },
    { tag: [tags.number, tags.bool, tags.null], color: color('warn') },
    { tag: tags.propertyName, color: color('kind-data') },
    { tag: tags.comment, color: color('soft'), fontStyle: 'italic' },
    { tag: [tags.punctuation, tags.operator], color: color('body') },
  ]),
)
