import { EditorView } from '@codemirror/view'
import { useMemo } from 'react'
import { useFieldControl } from '../../ui/index.ts'

/** Names the editor by `label`, or else by the `Field` around it. */
export function useLabelling(label: string | undefined, multiline: boolean) {
  const { 'aria-labelledby': labelledBy, 'aria-describedby': describedBy, 'aria-invalid': invalid } = useFieldControl()
  const labelling = useMemo(
    () =>
      EditorView.contentAttributes.of({
        ...(label ? { 'aria-label': label } : labelledBy && { 'aria-labelledby': labelledBy }),
        ...(describedBy && { 'aria-describedby': describedBy }),
        ...(invalid && { 'aria-invalid': 'true' }),
        'aria-multiline': String(multiline),
        tabindex: '0',
      }),
    [label, labelledBy, describedBy, invalid, multiline],
  )
  return { labelling, invalid }
}
