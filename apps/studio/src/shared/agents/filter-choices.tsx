import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../api/trpc.ts'
import { Select, type SelectOption } from '../../ui/index.ts'
import { ASSISTANT, agentLabel } from './built-in.ts'

type ChoiceProps<T> = {
  label: string
  any: string
  value: T | undefined
  options: SelectOption<T>[]
  onChange(value: T | undefined): void
}

/** A filter, which may be left open. */
export function Choice<T extends string | number>({ label, any, value, options, onChange }: ChoiceProps<T>) {
  return (
    <Select<T | ''>
      aria-label={label}
      className={value === undefined ? 'w-auto max-w-52 text-soft' : 'w-auto max-w-52'}
      placeholder={String(value)}
      value={value ?? ''}
      options={[{ value: '', label: any }, ...options]}
      onChange={(chosen) => onChange(chosen === '' ? undefined : chosen)}
    />
  )
}

export type NameProps = { value: string | undefined; onChange(value: string | undefined): void }

export function AgentChoice(props: NameProps) {
  const agents = useQuery(trpc.agents.list.queryOptions()).data ?? []
  // A link from the Usage page may name the assistant.
  const slugs = [...agents.map(({ slug }) => slug), ...(props.value === ASSISTANT ? [ASSISTANT] : [])]
  return (
    <Choice
      label="Agent"
      any="Any agent"
      options={slugs.map((slug) => ({ value: slug, label: agentLabel(slug) }))}
      {...props}
    />
  )
}
