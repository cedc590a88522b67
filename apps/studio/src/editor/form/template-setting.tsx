import { type Field, isNumber, type Json, type Path, parseText } from '@skein/flow'
import { TemplateField, type TemplateFieldProps } from '../templates/template-field.tsx'
import { looksLikeTree } from '../templates/template-text.ts'
import { usePreview } from '../templates/use-last-values.ts'
import { useForm } from './form.tsx'
import { Setting, type SettingProps } from './setting.tsx'

export const TEXT: Field = { type: 'string' }
const ANYTHING: Field = { type: 'any' }

type Props = SettingProps &
  Pick<TemplateFieldProps, 'placeholder' | 'lines' | 'onPaste'> & {
    destination?: Field
    /** What an emptied field leaves. By default the setting is removed. */
    empty?: Json
    /** What is removed then, if more than the setting. */
    removes?: Path
  }

/** Where the destination takes anything, what was typed decides the type, so the field says how it was read. */
function readingNote(value: Json | undefined): string | undefined {
  if (isNumber(value) || typeof value === 'boolean')
    return `A ${isNumber(value) ? 'number' : 'boolean'}. Put it in quotes for text.`
  if (typeof value === 'string' && looksLikeTree(value) && !parseText(value).lone)
    return 'Kept as text, since it does not read as JSON.'
  return undefined
}

export function TemplateSetting(props: Props) {
  const { destination = ANYTHING, empty, removes, placeholder, lines, onPaste, ...setting } = props
  const form = useForm()
  const { path } = setting
  const value = form.get(path)
  const preview = usePreview({ step: form.step, path }, value, destination)
  const note = destination.type === 'any' ? readingNote(value) : undefined
  const hint = note ?? (preview ? <p className="line-clamp-3">{preview}</p> : setting.hint)
  return (
    <Setting {...setting} hint={hint}>
      {(problems) => (
        <TemplateField
          {...{ value, destination, problems, placeholder, lines, onPaste }}
          site={{ step: form.step, path }}
          onChange={(next) => (next === undefined ? form.type(removes ?? path, empty) : form.type(path, next))}
        />
      )}
    </Setting>
  )
}
