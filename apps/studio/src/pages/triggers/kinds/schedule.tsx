import { conform } from '@skein/flow'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { CalendarClock } from 'lucide-react'
import { useId, useState } from 'react'
import { errorDataOf } from '../../../api/errors.ts'
import { trpc } from '../../../api/trpc.ts'
import { FieldsForm } from '../../../shared/values/fields-form.tsx'
import { Button, Field, Input } from '../../../ui/index.ts'
import type { TriggerFormProps, TriggerLook } from '../trigger.ts'
import { TriggerDialog } from '../trigger-dialog.tsx'
import { useFixedInput } from '../use-fixed-input.ts'

const PRESETS = {
  'Every 15 minutes': '*/15 * * * *',
  Hourly: '0 * * * *',
  Daily: '0 9 * * *',
  Weekdays: '0 9 * * MON-FRI',
  Monthly: '0 9 1 * *',
}

/** With the zone's name, which tells the two halves of a repeated hour apart. */
const formatInZone = (time: string, timeZone: string) =>
  new Date(time).toLocaleString(undefined, {
    ...{ weekday: 'short', day: 'numeric', month: 'short', year: 'numeric', hour: '2-digit', minute: '2-digit' },
    timeZone,
    timeZoneName: 'short',
  })

function ScheduleForm(props: TriggerFormProps<'schedule'>) {
  const { inputs, editing } = props
  const [cron, setCron] = useState(editing?.cron ?? PRESETS.Daily)
  const [timeZone, setTimeZone] = useState(editing?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone)
  const [input, setInput] = useFixedInput(editing?.input, inputs)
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

  return (
    <TriggerDialog
      {...props}
      description="It runs the deployed revision. Times missed while Skein is down make one run when it is back."
      exampleName="morning-digest"
      saveLabel="Save schedule"
      settings={{ kind: 'schedule', cron, timeZone, input }}
      problem={faultIn('cron') || faultIn('timeZone')}
      onSaving={() => setTried(true)}
    >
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
    </TriggerDialog>
  )
}

export const schedule: TriggerLook<'schedule'> = {
  icon: CalendarClock,
  noun: 'schedule',
  plural: 'schedules',
  summary: 'Run this agent at set times',
  emptyHint: 'Add one with a cron expression, a time zone and the input to run with.',
  columns: [
    {
      header: 'When',
      cell: ({ cron, timeZone }) => (
        <>
          <code className="mr-1">{cron}</code> <span className="text-soft">{timeZone}</span>
        </>
      ),
    },
    { header: 'Next', cell: ({ next: [time], timeZone }) => (time ? formatInZone(time, timeZone) : '—') },
  ],
  Form: ScheduleForm,
}
