import { Plus, X } from 'lucide-react'
import { Button, IconButton, Input, sentenceCase } from '../../../ui/index.ts'
import { useSettingsForm } from '../settings-dialog.tsx'
import { Fault, SettingInput } from './setting-input.tsx'

export type Pair = { id: number; name: string; value: string }

export const pairsOf = (record: Record<string, string> = {}): Pair[] =>
  Object.entries(record).map(([name, value], id) => ({ id, name, value }))

const filled = (pairs: Pair[]) => pairs.filter(({ name, value }) => name.trim() || value.trim())

export const recordOf = (pairs: Pair[]) =>
  Object.fromEntries(filled(pairs).map(({ name, value }) => [name.trim(), value]))

const PLACES = {
  headers: {
    title: 'Headers',
    noun: 'header',
    example: ['Authorization', 'Bearer <<secret.TOKEN>>'],
    keyOf: (name: string) => name.toLowerCase(),
  },
  query: { title: 'Query', noun: 'parameter', example: ['api_key', '<<secret.KEY>>'], keyOf: (name: string) => name },
}
type Place = keyof typeof PLACES

/** Why these cannot be saved. */
export function gapInPairs(place: Place, pairs: Pair[]): string | false {
  const { noun, keyOf } = PLACES[place]
  const names = filled(pairs).map(({ name }) => keyOf(name.trim()))
  return (
    (names.includes('') && `Give each ${noun} a name`) ||
    (new Set(names).size < names.length && `Two ${noun}s have one name`)
  )
}

type Props = { place: Place; pairs: Pair[]; onChange(pairs: Pair[]): void }

/** The headers or the query's parameters that go with every call. */
export function PairFields({ place, pairs, onChange }: Props) {
  const { title, noun, example } = PLACES[place]
  const { faults } = useSettingsForm()
  const change = (id: number, changes: Partial<Pair>) =>
    onChange(pairs.map((pair) => (pair.id === id ? { ...pair, ...changes } : pair)))

  return (
    <fieldset className="flex min-w-0 flex-col items-start gap-2">
      <legend className="font-medium">{title}</legend>
      <p className="text-soft text-xs">
        A value can hold <code>{'<<secret.NAME>>'}</code>, <code>{'<<var.NAME>>'}</code>, or{' '}
        <code>{'<<context.key>>'}</code> from a run's caller. Any other value is not shown again.
      </p>
      {pairs.map(({ id, name, value }, i) => {
        const label = `${sentenceCase(noun)} ${i + 1}`
        const fault = faults[`${place}.${name.trim()}`]
        return (
          <div key={id} className="grid w-full grid-cols-[2fr_3fr_auto] items-center gap-x-2">
            <Input
              mono
              aria-label={`${label} name`}
              placeholder={example[0]}
              value={name}
              onChange={({ target }) => change(id, { name: target.value })}
            />
            <SettingInput
              label={`${noun} ${i + 1}`}
              aria-label={`${label} value`}
              aria-invalid={fault ? true : undefined}
              placeholder={example[1]}
              value={value}
              onChange={(value) => change(id, { value })}
            />
            <IconButton icon={X} label={`Remove ${noun} ${i + 1}`} onClick={() => onChange(pairs.toSpliced(i, 1))} />
            <p className="col-span-3 mt-1 text-bad text-xs empty:hidden">{fault && <Fault>{fault}</Fault>}</p>
          </div>
        )
      })}
      <Button
        size="sm"
        icon={Plus}
        repeatable
        onClick={() => onChange([...pairs, { id: (pairs.at(-1)?.id ?? 0) + 1, name: '', value: '' }])}
      >
        Add {noun}
      </Button>
    </fieldset>
  )
}
