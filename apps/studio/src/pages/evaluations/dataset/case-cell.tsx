import { isEqual, type Json, stringifyJson, type Type, toText } from '@skein/flow'
import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { isStale } from '../../../api/errors.ts'
import { lineOf } from '../../../shared/evaluations/queries.ts'
import { readTyped } from '../../../shared/values/field-of-value.ts'
import { cn, messageOf, Textarea, toastError } from '../../../ui/index.ts'

type Props = {
  label: string
  type: Type
  value: Json | undefined
  readOnly: boolean
  /** `undefined` leaves the value out. The one that is called is that of the moment when the edit began. */
  onSave(value: Json | undefined): Promise<unknown>
}

/** Enter or leaving it saves, Escape does not. A value that the server refuses stays in the editor. */
export function CaseCell({ label, type, value, readOnly, onSave }: Props) {
  const [typed, setTyped] = useState<string>()
  const [began, setBegan] = useState({ value, onSave })
  const button = useRef<HTMLButtonElement>(null)
  const isSettling = useRef(false)
  const isText = type.type === 'string'
  const textOf = (of: Json | undefined) => (of === undefined ? '' : isText ? toText(of) : stringifyJson(of))
  const original = textOf(began.value)

  async function settle(text: string, refocus: boolean) {
    if (isSettling.current) return
    isSettling.current = true
    try {
      const next = isText ? text || undefined : readTyped(text)
      if (text !== original && !isEqual(next, began.value)) await began.onSave(next)
      flushSync(() => setTyped(undefined))
      if (refocus) button.current?.focus()
    } catch (error) {
      toastError(isStale(error) ? new Error(`${messageOf(error)} Press Escape to see it as it is now.`) : error)
    } finally {
      isSettling.current = false
    }
  }

  if (typed !== undefined) {
    return (
      <Textarea
        autoFocus
        rows={1}
        aria-label={label}
        className="-mx-2 block min-h-7 resize-none px-1.75 py-0.75"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={() => settle(typed, false)}
        onKeyDown={(event) => {
          const saves = event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing
          if (!saves && event.key !== 'Escape') return
          event.preventDefault()
          settle(saves ? typed : original, true)
        }}
      />
    )
  }
  const shown = value === undefined ? '—' : lineOf(value)
  const classes = cn('block w-full truncate text-left', value === undefined && 'text-soft')
  if (readOnly) return <span className={classes}>{shown}</span>
  return (
    <button
      ref={button}
      type="button"
      aria-label={`${shown}: ${label}`}
      className={cn(classes, '-mx-2 h-7 cursor-text rounded-md px-2 hover:bg-muted')}
      onClick={() => {
        setBegan({ value, onSave })
        setTyped(textOf(value))
      }}
    >
      {shown}
    </button>
  )
}
