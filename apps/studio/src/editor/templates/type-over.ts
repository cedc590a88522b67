import { EditorView } from '@codemirror/view'
import { referencesInText } from '@skein/flow'

/** Whether the character closes something in a reference that is closed already, right at this place. */
export function repeatsClosing(text: string, at: number, typed: string): boolean {
  if (!/^[)>}]$/.test(typed) || text[at] !== typed) return false
  const around = (within: string) => referencesInText(within).find(({ range }) => range[0] < at && at < range[1])
  const end = around(text)?.range[1]
  return end !== undefined && around(text.slice(0, at) + typed + text.slice(at))?.range[1] !== end + 1
}

/** Completion closes brackets and marks, so typing them as well only steps over them. */
export const typeOverClosings = EditorView.inputHandler.of((view, from, to, typed) => {
  if (from !== to || !repeatsClosing(view.state.doc.toString(), from, typed)) return false
  view.dispatch({ selection: { anchor: from + 1 }, userEvent: 'select' })
  return true
})
