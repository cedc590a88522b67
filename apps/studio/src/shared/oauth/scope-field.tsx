import { Checkbox, Field, Input } from '../../ui/index.ts'

type Props = {
  value: string
  /** What each is for, by its name. */
  offered?: Record<string, string>
  onChange(value: string): void
}

/** The text is what is sent, so a scope that the list lacks can be typed. */
export function ScopeField({ value, offered = {}, onChange }: Props) {
  const chosen = value.split(/\s+/).filter(Boolean)
  const choose = (scope: string, isChosen: boolean) =>
    onChange((isChosen ? [...chosen, scope] : chosen.filter((other) => other !== scope)).join(' '))
  return (
    <div className="flex flex-col gap-1.5">
      <Field label="Scope" hint="Most providers refuse access unless you ask for at least one.">
        <Input mono placeholder="read write" value={value} onChange={(event) => onChange(event.target.value)} />
      </Field>
      <fieldset
        aria-label="Scopes"
        className="flex max-h-40 min-w-0 flex-col gap-1.5 overflow-y-auto rounded-md border p-2.5 empty:hidden"
      >
        {Object.entries(offered).map(([scope, purpose]) => (
          <Checkbox
            key={scope}
            label={<code className="wrap-anywhere">{scope}</code>}
            hint={purpose}
            checked={chosen.includes(scope)}
            onChange={(isChosen) => choose(scope, isChosen)}
          />
        ))}
      </fieldset>
    </div>
  )
}
