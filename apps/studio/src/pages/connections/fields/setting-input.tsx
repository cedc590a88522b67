import { useQuery } from '@tanstack/react-query'
import { Lock } from 'lucide-react'
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react'
import { trpc } from '../../../api/trpc.ts'
import { Button, cn, Field, IconButton, Input, Menu, MenuItem, messageOf } from '../../../ui/index.ts'
import { HIDDEN } from '../faults.ts'
import { useSettingsForm } from '../settings-dialog.tsx'

type InputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange'> & {
  /** Names the setting in the button that offers secrets. */
  label: string
  value: string
  /** All of it is a credential, so it is masked as it is typed, and a secret takes its place. */
  isCredential?: boolean
  takesSecrets?: boolean
  onChange(value: string): void
}

const REPLACEABLE = /\[hidden\]|<<secret\.[^>]*>>/

/** Where a secret goes in a text: in place of the selection, or else of a hidden value or another secret. */
function placeOfSecret({ value, selectionStart, selectionEnd }: HTMLInputElement): [from: number, to: number] {
  const [from, to] = [selectionStart ?? value.length, selectionEnd ?? value.length]
  const old = from === to && REPLACEABLE.exec(value)
  return old ? [old.index, old.index + old[0].length] : [from, to]
}

/** A text that may refer to secrets, and offers them. */
export function SettingInput({ label, value, isCredential, takesSecrets = true, onChange, ...props }: InputProps) {
  const input = useRef<HTMLInputElement>(null)

  function insertSecret(name: string) {
    const [from, to] = input.current && !isCredential ? placeOfSecret(input.current) : [0, value.length]
    onChange(`${value.slice(0, from)}<<secret.${name}>>${value.slice(to)}`)
    input.current?.focus()
  }

  /** With the caret in it, typing replaces all of `[hidden]`, and never leaves a piece that would be saved as the value. */
  function selectHidden({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const from = field.value.indexOf(HIDDEN)
    const [start, end, to] = [field.selectionStart ?? 0, field.selectionEnd ?? 0, from + HIDDEN.length]
    const isInside = field.value === HIDDEN || (start >= from && end <= to && start < to && end > from)
    if (from >= 0 && isInside && end - start < HIDDEN.length) field.setSelectionRange(from, to)
  }

  const isMasked = isCredential && value !== HIDDEN && !value.startsWith('<')
  return (
    <div className="relative min-w-0">
      <Input
        mono
        ref={input}
        {...props}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onFocus={selectHidden}
        onClick={selectHidden}
        className={cn(takesSecrets && 'pr-8', isMasked && value && '[-webkit-text-security:disc]')}
      />
      {takesSecrets && (
        <Menu
          trigger={
            <IconButton
              size="sm"
              icon={Lock}
              label={`Use a secret for ${label}`}
              className="absolute top-0.75 right-0.75"
            />
          }
        >
          <SecretItems onChoose={insertSecret} />
        </Menu>
      )}
    </div>
  )
}

function SecretItems({ onChoose }: { onChoose(name: string): void }) {
  const { data, error } = useQuery(trpc.secrets.list.queryOptions())
  const none = error ? messageOf(error) : data ? 'There are no secrets yet. Add one under Secrets.' : 'Loading…'
  if (!data?.length) return <p className="px-2 py-1.5 text-soft">{none}</p>
  return (
    <div className="max-h-64 overflow-y-auto">
      {data.map(({ name }) => (
        <MenuItem key={name} onSelect={() => onChoose(name)}>
          <code className="wrap-anywhere">{name}</code>
        </MenuItem>
      ))}
    </div>
  )
}

/** A field's fault, which may lie out of sight in a dialog that scrolls. */
export function Fault({ children }: { children: string }) {
  const text = useRef<HTMLSpanElement>(null)
  useEffect(() => {
    text.current?.scrollIntoView({ block: 'nearest' })
  }, [])
  return <span ref={text}>{children}</span>
}

type FieldProps = InputProps & { field: string; hint?: ReactNode; aside?: ReactNode; button?: ReactNode }

/** One setting, with what is wrong with it. */
export function SettingField({ field, hint, aside, button, ...props }: FieldProps) {
  const { faults, savedTexts } = useSettingsForm()
  const [fault, saved] = [faults[field], savedTexts[field]]
  const restore = saved?.includes(HIDDEN) && props.value !== saved && (
    <Button size="sm" variant="ghost" className="-my-1" onClick={() => props.onChange(saved)}>
      Keep the saved value
    </Button>
  )
  return (
    <Field
      label={props.label}
      aside={restore || aside}
      hint={
        props.value.includes(HIDDEN) ? `${HIDDEN} stands for a saved value, which stays unless you change this.` : hint
      }
      error={fault && <Fault>{fault}</Fault>}
    >
      <div className="grid grid-flow-col grid-cols-[1fr] gap-2">
        <SettingInput {...props} />
        {button}
      </div>
    </Field>
  )
}
