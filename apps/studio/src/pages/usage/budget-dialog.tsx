import { useId, useState } from 'react'
import { client } from '../../api/trpc.ts'
import { useBasedOn } from '../../api/use-based-on.ts'
import { ConfirmDialog, Field, formatCost, Input, Notice } from '../../ui/index.ts'
import type { Budget } from './budget.ts'

type Props = { version: string; onClose(): void }

export function BudgetDialog({ budget, version, onClose }: Props & { budget: Budget | null }) {
  const { send, label } = useBasedOn(version)
  const [limit, setLimit] = useState(String(budget?.limitUsd ?? ''))
  const [percent, setPercent] = useState(String(budget?.warnAtPercent ?? 80))
  const [timeZone, setTimeZone] = useState(budget?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone)
  const zones = useId()
  const next = { limitUsd: Number(limit), warnAtPercent: Number(percent), timeZone }
  return (
    <ConfirmDialog
      title="Monthly budget"
      description="What this month has cost so far counts. Once it is spent, only free models are called until the month ends. Calls of unknown price cannot be counted, and stop too."
      confirmLabel={label('Save')}
      disabled={
        (!(next.limitUsd > 0) && 'Give a limit above 0') ||
        (!(next.warnAtPercent >= 1 && next.warnAtPercent <= 100) && 'Give a warning from 1 to 100 percent')
      }
      onConfirm={() => send((basedOn) => client.budget.set.mutate({ budget: next, basedOn }))}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label="Limit" hint="Dollars a month">
          <Input type="number" min={0} step="any" value={limit} onChange={({ target }) => setLimit(target.value)} />
        </Field>
        <Field label="Warn at" hint="Percent of the limit">
          <Input
            type="number"
            min={1}
            max={100}
            step="any"
            value={percent}
            onChange={({ target }) => setPercent(target.value)}
          />
        </Field>
      </div>
      <Field label="Time zone" hint="A month begins at midnight there">
        <Input list={zones} value={timeZone} onChange={({ target }) => setTimeZone(target.value)} />
      </Field>
      <datalist id={zones}>
        {Intl.supportedValuesOf('timeZone').map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
      {budget && next.limitUsd > 0 && next.limitUsd <= budget.spentUsd && (
        <Notice tone="warn">
          This month has cost {formatCost({ costUsd: budget.spentUsd })} already, so this limit stops model calls now.
        </Notice>
      )}
    </ConfirmDialog>
  )
}

export function RemoveBudgetDialog({ version, onClose }: Props) {
  const { send, label } = useBasedOn(version)
  return (
    <ConfirmDialog
      danger
      title="Remove the monthly budget?"
      description="Nothing will then limit what a month's model calls cost."
      confirmLabel={label('Remove')}
      onConfirm={() => send((basedOn) => client.budget.set.mutate({ budget: null, basedOn }))}
      onClose={onClose}
    />
  )
}
