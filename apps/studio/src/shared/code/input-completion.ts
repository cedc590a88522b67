import type { CompletionSource } from '@codemirror/autocomplete'
import { completionPath } from '@codemirror/lang-javascript'
import { describeType, NAME_PATTERN, own, type Type } from '@skein/flow'

/** Completes `input` and the fields below it. */
export function inputCompletion(input: Type): CompletionSource {
  return (context) => {
    const typed = completionPath(context)
    if (!typed) return null
    const root: Type = { type: 'object', fields: { input } }
    const parent = typed.path.reduce<Type | undefined>((type, key) => own(type?.fields, key), root)
    const options = Object.entries(parent?.fields ?? {})
      .filter(([name]) => NAME_PATTERN.test(name))
      .map(([label, type]) => ({ label, detail: describeType(type), boost: 1 }))
    return { from: context.pos - typed.name.length, options }
  }
}
