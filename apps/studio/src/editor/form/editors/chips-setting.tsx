import { Check, ChevronDown, X } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import { useId, useState } from 'react'
import { lacks } from '../../../api/rights.ts'
import { Badge, useFieldControl } from '../../../ui/index.ts'
import { Setting, type SettingProps } from '../setting.tsx'

type Chips = { values: readonly string[]; onChange(values: string[]): void; placeholder: string }

const BOX = 'control flex min-h-8 flex-wrap items-center gap-1 py-1'

type PickProps = Chips & { options: readonly string[]; describe?(value: string): string; empty: string }

function Picker({ values, onChange, options, placeholder, describe = String, empty }: PickProps) {
  const control = useFieldControl()
  const chosen = useId()
  const all = [...new Set([...options, ...values])]
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        {...control}
        aria-labelledby={`${control['aria-labelledby']} ${chosen}`}
        className={`${BOX} relative pr-7 text-left`}
      >
        <span id={chosen} className="flex min-w-0 flex-wrap gap-1">
          {values.length === 0 && <span className="text-soft">{placeholder}</span>}
          {[...new Set(values)].map((value) => (
            <Badge key={value} tone={options.includes(value) ? 'neutral' : 'bad'} className="max-w-full">
              <span className="truncate">{describe(value)}</span>
            </Badge>
          ))}
        </span>
        <ChevronDown className="absolute top-2 right-2.5 text-soft" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          sideOffset={4}
          className="floating max-h-72 w-(--radix-dropdown-menu-trigger-width) overflow-y-auto p-1"
        >
          {all.map((value) => (
            <DropdownMenu.CheckboxItem
              key={value}
              checked={values.includes(value)}
              onCheckedChange={(on) => onChange(on ? [...values, value] : values.filter((other) => other !== value))}
              className="option"
            >
              <span className="grow truncate">{describe(value)}</span>
              <DropdownMenu.ItemIndicator>
                <Check className="text-accent" />
              </DropdownMenu.ItemIndicator>
            </DropdownMenu.CheckboxItem>
          ))}
          {all.length === 0 && (
            <DropdownMenu.Item disabled className="option">
              {empty}
            </DropdownMenu.Item>
          )}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}

/** Any number of the given options. */
export function PickSetting(props: SettingProps & PickProps) {
  return (
    <Setting {...props}>
      <Picker {...props} />
    </Setting>
  )
}

function Tags({ values, onChange, placeholder, separator = /[,\s]/ }: Chips & { separator?: RegExp }) {
  const [typed, setTyped] = useState('')
  function add(words: string[], rest = '') {
    const added = words.map((word) => word.trim()).filter(Boolean)
    if (added.length > 0) onChange([...new Set([...values, ...added])])
    setTyped(rest)
  }
  return (
    <div className={BOX}>
      {[...new Set(values)].map((value) => (
        <Badge key={value} className="max-w-full pr-1">
          <span className="truncate">{value}</span>
          <button
            type="button"
            aria-label={`Remove ${value}`}
            onClick={() => onChange(values.filter((other) => other !== value))}
            className="rounded-full text-soft hover:text-ink"
          >
            <X className="size-3" />
          </button>
        </Badge>
      ))}
      <input
        readOnly={Boolean(lacks('drafts:write'))}
        {...useFieldControl()}
        value={typed}
        placeholder={values.length === 0 ? placeholder : undefined}
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => {
          const words = target.value.split(separator)
          add(words.slice(0, -1), words.at(-1))
        }}
        onBlur={() => add([typed])}
        onKeyDown={({ key, nativeEvent }) => {
          if (key === 'Enter' && !nativeEvent.isComposing) add([typed])
          if (key === 'Backspace' && typed === '' && values.length > 0) onChange(values.slice(0, -1))
        }}
        className="w-12 grow outline-none placeholder:text-soft"
      />
    </div>
  )
}

/** Any number of words, each ended by Enter or the separator. */
export function TagsSetting(props: SettingProps & Chips & { separator?: RegExp }) {
  return (
    <Setting {...props}>
      <Tags {...props} />
    </Setting>
  )
}

export const listOrNothing = <T,>(list: T[]) => (list.length > 0 ? list : undefined)
