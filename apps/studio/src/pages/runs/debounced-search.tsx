import { useEffect, useEffectEvent, useState } from 'react'
import { SearchInput } from '../../ui/index.ts'

type Props = { label: string; value: string | undefined; onChange(value: string | undefined): void; className?: string }

/** Reports what was typed after a pause, and follows `value` when something else changes it. */
export function DebouncedSearch({ value = '', onChange, ...props }: Props) {
  const [typed, setTyped] = useState(value)
  const [known, setKnown] = useState({ value, reported: value })
  if (known.value !== value) {
    setKnown({ value, reported: value })
    if (value !== known.reported) setTyped(value)
  }
  const report = useEffectEvent((text: string) => {
    if (text === value) return
    setKnown({ value, reported: text })
    onChange(text || undefined)
  })
  useEffect(() => {
    const timer = setTimeout(() => report(typed.trim()), 250)
    return () => clearTimeout(timer)
  }, [typed])
  return <SearchInput {...props} maxLength={200} value={typed} onChange={({ target }) => setTyped(target.value)} />
}
