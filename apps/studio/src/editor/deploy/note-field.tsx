import { Field, Input } from '../../ui/index.ts'

export function NoteField({ value, onChange }: { value: string; onChange(note: string): void }) {
  return (
    <Field label="Note" aside="optional">
      <Input
        placeholder="What changed, and why"
        maxLength={2000}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  )
}
