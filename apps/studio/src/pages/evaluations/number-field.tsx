import { useState } from 'react'
import { Field, Input } from '../../ui/index.ts'
import { type Bounds, describeBounds, isWithin, readNumber } from './bounds.ts'

type Props = {
  label: string
  unit?: string
  hint?: string
  placeholder?: string
  bounds: Bounds
  /** As `readNumber` gives it. */
  value: number | null
  onChange(value: number | null): void
}

/** A text field, because the browser's own for numbers passes off what it cannot read as empty. */
export function NumberField({ label, unit, hint, placeholder, bounds, value, onChange }: Props) {
  const [typed, setTyped] = useState<{ text: string; value: number | null }>()
  const wanted = describeBounds(bounds)
  return (
    <Field
      label={label}
      aside={unit}
      hint={`A${wanted.slice(1)}. ${hint ?? ''}`}
      error={!isWithin(value, bounds) && `Enter ${wanted}.`}
    >
      <Input
        inputMode={bounds.whole ? 'numeric' : 'decimal'}
        placeholder={placeholder}
        value={typed && Object.is(typed.value, value) ? typed.text : (value ?? '')}
        onChange={({ target: { value: text } }) => {
          setTyped({ text, value: readNumber(text) })
          onChange(readNumber(text))
        }}
      />
    </Field>
  )
}
