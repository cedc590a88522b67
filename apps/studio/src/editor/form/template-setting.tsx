import { type Field, isNumber, type Json, type Path, parseText } from '@skein/flow'
import { getDocument } from '../draft/index.ts'
import { lastValuesAt } from '../templates/last-run.ts'
import { TemplateField, type TemplateFieldProps } from '../templates/template-field.tsx'
import { looksLikeTree } from '../templates/template-text.ts'
import { useTestRun } from '../test-run/store.ts'
import { useForm } from './form.tsx'
import { Setting, type SettingProps } from './setting.tsx'

export const TEXT: Field = { type: 'string' }
const ANYTHING: Field = { type: 'any' }

type Props = SettingProps &
  Pick<TemplateFieldProps, 'placeholder' | 'lines' | 'onPaste'> & {
    destination?: Field
    /** What an emptied field leaves. By default the setting is removed. */
    empty?: Json
  }

function usePreview(
  site: { step?: string; path: Path },
  value: Json | undefined,
  destination: Field,
): string | undefined {
  return useTestRun((run) =>
    run.input && value ? lastValuesAt(run, getDocument(), site).preview(value, destination) : undefined,
  )
}

/** Where the destination takes anything, what was typed decides the type, so the field says how it was read. */
function readingNote(value: Json | undefined): string | undefined {
  if (isNumber(value) || typeof value === 'boolean')
    return `A ${isNumber(value) ? 'number' : 'boolean'}. Put it in quotes for text.`
  if (typeof value === 'string' && looksLikeTree(value) && !parseText(value).lone)
    return 'Kept as text, since it does not read as JSON.'
  return undefined
}

export function TemplateSetting({ destination = ANYTHING, empty, placeholder, lines, onPaste, ...setting }: Props) {
  const form = useForm()
  const { path } = setting
  const value = form.get(path)
  const site = { step: form.step, path }
  const preview = usePreview(site, value, destination)
  const note = destination.type === 'any' ? readingNote(value) : undefined
  const hint = note ?? (preview ? <p className="line-clamp-3">Last run: {preview}</p> : setting.hint)
  return (
    <Setting {...setting} hint={hint}>
      {(problems) => (
        <TemplateField
          {...{ value, destination, problems, placeholder, lines, onPaste }}
          site={site}
          onChange={(next) => form.type(path, next === undefined ? empty : next)}
        />
      )}
    </Setting>
  )
}
