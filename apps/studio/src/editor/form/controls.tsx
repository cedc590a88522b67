import { isNumber } from '@skein/flow'
import { type ReactNode, useState } from 'react'
import { DAY, HOUR, Input, MINUTE, SECOND, Select, type SelectOption, Switch, Textarea } from '../../ui/index.ts'
import { useForm, useOwnProblems } from './form.tsx'
import { ProblemLines } from './problems.tsx'
import { Setting, type SettingProps } from './setting.tsx'

type TextProps = SettingProps & { placeholder?: string; multiline?: boolean; mono?: boolean; required?: boolean }

/** Plain text, which is never a template. */
export function TextSetting({ placeholder, multiline, mono, required, ...setting }: TextProps) {
  const form = useForm()
  const Control = multiline ? Textarea : Input
  return (
    <Setting {...setting}>
      <Control
        {...{ placeholder, mono }}
        value={String(form.get(setting.path) ?? '')}
        onChange={({ target }) => form.type(setting.path, target.value || (required ? '' : undefined))}
      />
    </Setting>
  )
}

type NumberProps = SettingProps & {
  placeholder?: string
  /** An emptied box leaves the last number in place. */
  required?: boolean
}

function NumberInput({ path, placeholder, required, scale = 1 }: NumberProps & { scale?: number }) {
  const form = useForm()
  const value = form.get(path)
  // What is being typed, such as "0.", need not be a number yet.
  const [typed, setTyped] = useState<string>()
  function change(text: string) {
    setTyped(text)
    const number = Number((Number(text) * scale).toPrecision(15))
    if (text.trim() === '') {
      if (!required) form.type(path, undefined)
    } else if (Number.isFinite(number)) form.type(path, number)
  }
  const isWrong = typed !== undefined && !/^-?\.?$/.test(typed) && !Number.isFinite(Number(typed))
  return (
    <Input
      inputMode="decimal"
      placeholder={placeholder}
      {...(isWrong && { 'aria-invalid': true, title: 'Expected a number, such as 2 or 0.5' })}
      value={typed ?? (isNumber(value) ? String(Number(value) / scale) : '')}
      onChange={({ target }) => change(target.value)}
      onBlur={() => setTyped(undefined)}
    />
  )
}

export function NumberSetting(props: NumberProps) {
  return (
    <Setting {...props}>
      <NumberInput {...props} />
    </Setting>
  )
}

const UNITS = { ms: 1, seconds: SECOND, minutes: MINUTE, hours: HOUR, days: DAY }
const UNIT_OPTIONS = Object.entries(UNITS).map(([label, value]) => ({ label, value }))

/** Milliseconds, shown in the largest unit that holds them whole. */
export function DurationSetting({ unit = 'seconds', ...props }: NumberProps & { unit?: keyof typeof UNITS }) {
  const form = useForm()
  const value = form.get(props.path)
  const [scale, setScale] = useState(() =>
    typeof value === 'number' && value > 0
      ? (Object.values(UNITS).findLast((ms) => value % ms === 0) ?? 1)
      : UNITS[unit],
  )
  function changeUnit(next: number) {
    setScale(next)
    if (isNumber(value)) form.set(props.path, (Number(value) / scale) * next)
  }
  // The unit has a name of its own, in place of the field's.
  const own = { id: undefined, 'aria-labelledby': undefined, 'aria-label': `Unit of ${props.label.toLowerCase()}` }
  return (
    <Setting {...props}>
      <div className="flex gap-1.5">
        <NumberInput {...props} scale={scale} />
        <Select {...own} value={scale} onChange={changeUnit} options={UNIT_OPTIONS} className="w-25 shrink-0" />
      </div>
    </Setting>
  )
}

type ChoiceProps<T> = SettingProps & {
  options: readonly SelectOption<T>[]
  /** What holds when the setting is left out. Choosing it removes the setting. */
  implied?: T
  placeholder?: string
  onChange?(value: T): void
}

export function ChoiceSetting<T extends string | number>(props: ChoiceProps<T>) {
  const { options, implied, placeholder, onChange, ...setting } = props
  const form = useForm()
  const value = (form.get(setting.path) ?? implied) as T | undefined
  // A name that no longer exists stays in view, beside the problem that it causes.
  const isUnlisted = value !== undefined && value !== '' && !options.some((option) => option.value === value)
  return (
    <Setting {...setting}>
      <Select
        value={value}
        placeholder={placeholder}
        options={isUnlisted ? [{ value, label: value, disabled: true }, ...options] : options}
        onChange={onChange ?? ((next) => form.set(setting.path, next === implied ? undefined : next))}
      />
    </Setting>
  )
}

type SwitchProps = Pick<SettingProps, 'path' | 'label'> & {
  hint?: ReactNode
  /** What the setting becomes when it is switched on. */
  on?: unknown
}

export function SwitchSetting({ path, label, hint, on = true }: SwitchProps) {
  const form = useForm()
  const { ref, problems } = useOwnProblems(path, true)
  return (
    <div ref={ref}>
      <Switch
        {...{ label, hint }}
        checked={Boolean(form.get(path))}
        onChange={(checked) => form.set(path, checked ? on : undefined)}
      />
      <ProblemLines problems={problems} />
    </div>
  )
}
