import { formatPath, withValueAt } from '@skein/flow'
import { Badge, Button, Menu, MenuItem } from '../../ui/index.ts'
import { ValueView } from '../values/value-view.tsx'
import type { Case } from './queries.ts'
import type { UnknownValue } from './unknown-values.ts'

type Props<Given> = { unknown: UnknownValue; noun: string; given: Given; onChange(given: Given): void }

/** In the case's dialog. It stays in the case until the person moves or removes it. */
export function UnknownValueCard<Given extends Case>({ unknown, noun, given, onChange }: Props<Given>) {
  const { path, value, emptyFields } = unknown
  const name = formatPath(path.slice(1))
  const without = withValueAt(given, path, undefined)
  const move = (
    <Button size="sm" disabled={emptyFields.length === 0 && 'Every field has a value. Clear one first.'}>
      Move to…
    </Button>
  )
  return (
    <fieldset aria-label={name} className="mt-3 flex min-w-0 flex-col gap-1.5 rounded-md border border-dashed p-2.5">
      <p className="flex flex-wrap items-center justify-between gap-2">
        <span className="wrap-anywhere font-medium">{name}</span>
        <Badge tone="warn">No such {noun}</Badge>
      </p>
      <ValueView value={value} />
      <div className="flex gap-2">
        <Menu trigger={move} align="start">
          {emptyFields.map((field) => (
            <MenuItem key={field} onSelect={() => onChange(withValueAt(without, path.with(-1, field), value))}>
              {field}
            </MenuItem>
          ))}
        </Menu>
        <Button size="sm" onClick={() => onChange(without)}>
          Remove
        </Button>
      </div>
    </fieldset>
  )
}
