import { useState } from 'react'
import { Field, Input } from '../../ui/index.ts'

/** The name of a new trigger or webhook. Saving one that is taken would replace its owner. */
export function useName(existing: string | undefined, takenNow: readonly string[], placeholder: string) {
  const [name, setName] = useState(existing ?? '')
  // As it was when the dialog opened, since saving adds this name to it.
  const [taken] = useState(takenNow)
  const problem = !existing && taken.includes(name) && `There is already one named ${name}`
  const field = !existing && (
    <Field label="Name" error={problem}>
      <Input
        mono
        placeholder={placeholder}
        value={name}
        onChange={({ target }) => setName(target.value.replace(/\s/g, '-'))}
      />
    </Field>
  )
  return { name, field, problem: (!name && 'Give it a name') || problem }
}
