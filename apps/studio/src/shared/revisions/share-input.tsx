import { Input } from '../../ui/index.ts'

export function shareProblem(text: string): string | undefined {
  return Number(text) > 0 && Number(text) <= 100 ? undefined : 'Give the canary a share above 0 and up to 100%'
}

export function ShareInput({ value, onChange }: { value: string; onChange(text: string): void }) {
  return (
    <span className="flex items-center gap-1.5 whitespace-nowrap text-soft">
      <Input
        inputMode="decimal"
        aria-label="Share of runs, in percent"
        aria-invalid={Boolean(shareProblem(value))}
        className="h-7.5 w-14 text-right"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      % of runs
    </span>
  )
}
