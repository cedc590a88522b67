import { Plus, X } from 'lucide-react'
import type { RouterOutputs } from '../../api/trpc.ts'
import { Button, IconButton, Input, Select } from '../../ui/index.ts'
import { ROLE_OPTIONS } from '../team/labels.ts'

type Rule = NonNullable<RouterOutputs['sso']['get']['settings']>['rules'][number]
type Props = { rules: Rule[]; errorAt(field: string): string | undefined; onChange(rules: Rule[]): void }

const BY_OPTIONS = [
  { value: 'domain', label: 'Email domain' },
  { value: 'group', label: 'Group' },
] as const

export function RuleList({ rules, errorAt, onChange }: Props) {
  return (
    <div className="flex flex-col gap-2">
      {rules.map((rule, index) => {
        const change = (part: Partial<Rule>) => onChange(rules.with(index, { ...rule, ...part }))
        const name = `Rule ${index + 1}`
        const error = errorAt(`rules[${index}].value`)
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a rule has no name, and its controls keep no state
          <fieldset key={index} aria-label={name} className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1">
            <Select
              aria-label="Match by"
              className="w-36"
              value={rule.by}
              options={BY_OPTIONS}
              onChange={(by) => change({ by })}
            />
            <Input
              mono
              aria-label="Domain or group"
              aria-invalid={error ? true : undefined}
              className="w-40 grow"
              placeholder={rule.by === 'domain' ? 'example.com' : 'engineering'}
              value={rule.value}
              onChange={({ target }) => change({ value: target.value })}
            />
            <span className="text-soft">joins as</span>
            <Select
              aria-label="Role"
              className="w-28"
              value={rule.role}
              options={ROLE_OPTIONS}
              onChange={(role) => change({ role })}
            />
            <IconButton
              icon={X}
              label={`Remove rule ${index + 1}`}
              onClick={() => onChange(rules.toSpliced(index, 1))}
            />
            {error && <p className="w-full text-bad text-xs">{error}</p>}
          </fieldset>
        )
      })}
      <Button
        icon={Plus}
        className="self-start"
        onClick={() => onChange([...rules, { by: 'domain', value: '', role: 'viewer' }])}
      >
        Add a rule
      </Button>
    </div>
  )
}
