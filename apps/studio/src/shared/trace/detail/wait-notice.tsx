import type { Suspension } from '@skein/engine/journal'
import { conform, type Fields, type JsonObject } from '@skein/flow'
import { useMutation } from '@tanstack/react-query'
import { FastForward, Send } from 'lucide-react'
import { useState } from 'react'
import { lacks } from '../../../api/rights.ts'
import { trpc } from '../../../api/trpc.ts'
import { Button, formatDateTime, RelativeTime, toastError } from '../../../ui/index.ts'
import { FieldsForm } from '../../values/fields-form.tsx'
import { useIsUploading } from '../../values/file-input.tsx'
import { Block } from './block.tsx'

type Props = {
  runId: string
  suspension: Suspension
  /** The declared fields of the event's data. */
  output: Fields | undefined
  isTest: boolean
}

/** What a span waits for. In a test run, the person can end the wait. */
export function WaitNotice({ isTest, ...props }: Props) {
  const { type, event, until } = props.suspension
  return (
    <Block title={type === 'delay' ? 'Pause' : 'Wait'}>
      <p>
        {event === null ? (
          'It goes on'
        ) : (
          <>
            It waits for the event <code className="break-all">{event}</code>
            {until === null ? ', however long that takes.' : ', and gives up'}
          </>
        )}
        {until !== null && (
          <>
            {' '}
            <RelativeTime at={until} /> ({formatDateTime(until)}).
          </>
        )}
      </p>
      {isTest && <EndWait key={props.suspension.key} {...props} />}
    </Block>
  )
}

const ANY_DATA: Fields = { data: { type: 'any', required: false } }

function EndWait({ runId, suspension: { key, event, until }, output }: Omit<Props, 'isTest'>) {
  const [typed, setTyped] = useState<JsonObject>()
  const form = typed ?? {}
  const skip = useMutation(trpc.waits.skip.mutationOptions({ onError: toastError }))
  const send = useMutation(trpc.waits.sendEvent.mutationOptions({ onError: toastError }))
  const uploading = useIsUploading()
  const fields = output ?? ANY_DATA
  const { misfits } = conform(form, fields, { unknownKeys: 'drop' })
  const barred = lacks('drafts:test')
  return (
    <>
      {event !== null && <FieldsForm fields={fields} value={form} onChange={setTyped} misfits={typed ? misfits : []} />}
      <div className="flex flex-wrap items-center justify-end gap-2">
        <Button
          icon={FastForward}
          disabled={barred || (until === null && 'This wait has no end to skip to')}
          loading={skip.isPending}
          onClick={() => skip.mutate({ runId, key })}
        >
          Skip the wait
        </Button>
        {event !== null && (
          <Button
            variant="primary"
            icon={Send}
            disabled={barred || uploading || misfits[0]?.message}
            loading={send.isPending}
            onClick={() => send.mutate({ runId, key, data: output ? form : form.data })}
          >
            Send this event
          </Button>
        )}
      </div>
      {event !== null && <p className="text-right text-soft text-xs">Only this test run gets the event.</p>}
    </>
  )
}
