import { Decoration, EditorView } from '@codemirror/view'
import { type Json, type Path, type Problem, parseText, referencesInText, valueAt } from '@skein/flow'

const SOUND = Decoration.mark({ class: 'cm-reference', attributes: { spellcheck: 'false' } })
const WRONG = Decoration.mark({ class: 'cm-reference cm-reference-wrong', attributes: { spellcheck: 'false' } })
const OPEN = Decoration.mark({ class: 'cm-reference-open', attributes: { spellcheck: 'false' } })

/**
 * The references at fault in the setting at `path`, as they were typed. A problem's range counts within one string of a
 * tree, so the text of the reference is what finds it again in the editor.
 */
export function wrongReferences(setting: Json | undefined, path: Path, problems: readonly Problem[]): string[] {
  return problems.flatMap(({ severity, path: at = [], range: fault }) => {
    const text = valueAt(setting, at.slice(path.length))
    if (severity !== 'error' || typeof text !== 'string') return []
    const { lone } = parseText(text)
    const wrong = fault
      ? referencesInText(text).filter(({ range }) => range[0] <= fault[0] && fault[1] <= range[1])
      : []
    return (!fault && lone ? [lone] : wrong).map(({ range }) => text.slice(...range))
  })
}

/** References as chips that can still be typed in. One that does not parse is red only once the cursor has left it. */
export function chips(wrong: readonly string[]) {
  return EditorView.decorations.of(({ state, hasFocus }) => {
    const text = state.doc.toString()
    const { parts, faults } = parseText(text)
    const { head } = state.selection.main
    const parsed = parts
      .filter((part) => typeof part !== 'string')
      .map(({ range }) => (wrong.includes(text.slice(...range)) ? WRONG : SOUND).range(...range))
    const broken = faults.map(({ range: [from, to] }) =>
      (hasFocus && from <= head && head <= to ? OPEN : WRONG).range(from, to),
    )
    return Decoration.set([...parsed, ...broken], true)
  })
}
