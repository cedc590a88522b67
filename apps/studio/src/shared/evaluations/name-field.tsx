import { Field, Input } from '../../ui/index.ts'
import type { Dataset } from './queries.ts'

const FIRST_NAME = 'golden'

/** Only an agent's first dataset has an obvious name. */
export const suggestedName = (datasets: readonly Dataset[]) => (datasets.length === 0 ? FIRST_NAME : '')

export const whyNotNewName = (name: string, datasets: readonly Dataset[]) =>
  name ? datasets.some((one) => one.name === name) && `There is already a dataset ${name}.` : 'Name the dataset'

type Props = { label?: string; value: string; datasets: readonly Dataset[]; onChange(value: string): void }

export function NewNameField({ label = 'Name', value, datasets, onChange }: Props) {
  return (
    <Field label={label} error={value.trim() && whyNotNewName(value.trim(), datasets)}>
      <Input maxLength={60} value={value} onChange={({ target }) => onChange(target.value)} />
    </Field>
  )
}
