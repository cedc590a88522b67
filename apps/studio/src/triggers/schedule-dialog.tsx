import { conform, type JsonObject } from '@skein/flow'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useId, useState } from 'react'
import { change, client, errorDataOf, trpc } from '../api/trpc.ts'
import { useBasedOn } from '../api/use-based-on.ts'
import { Button, ConfirmDialog, Field, Input } from '../ui/index.ts'
import { FieldsForm } from '../values/fields-form.tsx'
import { useContextField } from './context-field.tsx'
import { useName } from './name-field.tsx'
import { formatInZone, type Schedule, type TriggerDialogProps } from './trigger.ts'

const PRESETS = {
  'Every 15 minutes': '*/15 * * * *',
  Hourly: '0 * * * *',
  Daily: '0 9 * * *',
  Weekdays: '0 9 * * MON-FRI',
  Monthly: '0 9 1 * *',
}

export function ScheduleDialog({ slug, inputs, taken, editing, onClose }: TriggerDialogProps & { editing?: Schedule }) {
  const named = useName(editing?.name, taken, 'morning-digest')
  const { send, label } = useBasedOn(editing?.version ?? null)
  const context = useContextField(editing?.hasContext)
  const [cron, setCron] = useState(editing?.cron ?? PRESETS.Daily)
  const [timeZone, setTimeZone] = useState(editing?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone)
  // An input that a deploy has since removed has no control, so it must not block saving.
  const [input, setInput] = useState(
    () => Object.fromEntries(Object.entries(editing?.input ?? {}).filter(([name]) => name in inputs)) as JsonObject,
  )
  const [tried, setTried] = useState(false)
  const zones = useId()

  const times = useQuery(
    trpc.triggers.nextTimes.queryOptions({ cron, timeZone }, { placeholderData: keepPreviousData }),
  )
  const faultIn = (field: string) => errorDataOf(times.error)?.problems.find((one) => one.field === field)?.message
  const { misfits } = conform(input, inputs, { unknownKeys: 'refuse', file: (_, value) => value })
  // While an answer is awaited the last one stays, and the zone that is being typed may not exist.
  const [shownZone, setShownZone] = useState('UTC')
  if (times.data && !times.isPlaceholderData && shownZone !== timeZone.trim()) setShownZone(timeZone.trim())

  function save() {
    setTried(true)
    const trigger = { kind: 'schedule' as const, cron, timeZone, input, ...context.values }
    return change(send((basedOn) => client.triggers.put.mutate({ slug, name: named.name, trigger, basedOn })))
  }

  return (
    <ConfirmDialog
      size="md"
      title={editing ? `Edit ${editing.name}` : 'New schedule'}
      description="It runs the deployed revision. Times missed while Skein is down make one run when it is back."
      confirmLabel={label('Save', 'Save schedule')}
      disabled={named.problem || faultIn('cron') || faultIn('timeZone') || context.problem}
      onConfirm={save}
      onClose={onClose}
    >
      {named.field}
      <div className="grid grid-cols-2 gap-3">
        <Field label="Cron" hint="Minute, hour, day, month, weekday" error={faultIn('cron')}>
          <Input mono value={cron} onChange={({ target }) => setCron(target.value)} />
        </Field>
        <Field label="Time zone" error={faultIn('timeZone')}>
          <Input list={zones} value={timeZone} onChange={({ target }) => setTimeZone(target.value)} />
          <datalist id={zones}>
            {Intl.supportedValuesOf('timeZone').map((zone) => (
              <option key={zone} value={zone} />
            ))}
          </datalist>
        </Field>
      </div>
      <div className="flex flex-wrap gap-1.5">
        {Object.entries(PRESETS).map(([title, preset]) => (
          <Button key={title} size="sm" onClick={() => setCron(preset)}>
            {title}
          </Button>
        ))}
      </div>
      <div className="min-h-34 rounded-md bg-muted px-3 py-2">
        <p className="font-medium">Next times</p>
        <ol aria-label="Next times" className="text-body tabular-nums">
          {times.data?.map((time) => (
            <li key={time}>{formatInZone(time, shownZone)}</li>
          ))}
        </ol>
      </div>
      {Object.keys(inputs).length > 0 && (
        <FieldsForm fields={inputs} value={input} onChange={setInput} misfits={tried ? misfits : []} />
      )}
      {context.field}
    </ConfirmDialog>
  )
}
