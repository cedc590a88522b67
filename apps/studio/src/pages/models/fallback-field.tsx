import { Field, Select } from '../../ui/index.ts'
import { HOSTS, hostOf, type Model } from './providers.ts'

type Props = { others: Model[]; value: string; error: string | undefined; onChange(name: string): void }

export function FallbackField({ others, value, error, onChange }: Props) {
  const options = others
    .filter(({ provider }) => provider !== 'simulated')
    .map((model) => ({ value: model.name, label: model.name, hint: `${HOSTS[hostOf(model)].label}, ${model.model}` }))
  const hint =
    options.length > 0
      ? 'Gets the same prompts while this provider is down. Never used for evaluations or embeddings.'
      : 'Add a second model, and it can answer while this provider is down.'
  return (
    <Field label="Fallback" hint={hint} error={error}>
      <Select value={value} options={[{ value: '', label: 'None' }, ...options]} onChange={onChange} />
    </Field>
  )
}
