import { conform, type Fields, formOfValue, isEqual, isObject, type Json, type JsonObject } from '@skein/flow'
import { useMutation } from '@tanstack/react-query'
import { Check, X } from 'lucide-react'
import { useMemo } from 'react'
import { queryClient } from '../../api/query-client.ts'
import { beforeRefresh } from '../../api/refresh.ts'
import { lacks } from '../../api/rights.ts'
import { client, trpc } from '../../api/trpc.ts'
import { Button, cn, Input, ReadOnly, toastError } from '../../ui/index.ts'
import { FieldsForm } from '../values/fields-form.tsx'
import { useIsUploading } from '../values/file-input.tsx'
import { HeldCall } from './held-call.tsx'
import { setUnsent, useUnsent } from './unsent.ts'

function formOf(data: Json): { fields: Fields; initial: JsonObject; dataOf(form: JsonObject): Json } {
  const { fields, isWrapped } = formOfValue(data)
  if (!isWrapped && isObject(data)) return { fields, initial: data, dataOf: (form) => form }
  return { fields, initial: { data }, dataOf: (form) => form.data ?? null }
}

const WIDE_ON_PHONES = 'max-sm:h-10 max-sm:grow'
const STICKY_ON_PHONES =
  'max-sm:sticky max-sm:-bottom-2.5 max-sm:-mx-3.5 max-sm:border-t max-sm:bg-panel max-sm:px-3.5 max-sm:py-2.5'

type Props = {
  id: string
  data: Json
  /** The data is a call that a model's test would send. It is only shown. */
  isFixed?: boolean
  onDecided?(): void
  /** In a panel that scrolls, keeps the two answers in sight on a phone. */
  stickyAnswers?: boolean
}

/** The data of a pending approval, which may be edited, and the two answers. */
export function DecisionForm({ id, data, isFixed, onDecided, stickyAnswers }: Props) {
  const { fields, initial, dataOf } = useMemo(() => formOf(isFixed ? null : data), [data, isFixed])
  const { form = initial, comment = '' } = useUnsent((all) => all[id]) ?? {}
  const setForm = (form: JsonObject) => setUnsent(id, { form })
  const uploading = useIsUploading()
  const edited = !isEqual(form, initial)
  const { misfits } = conform(form, fields, { unknownKeys: 'drop' })

  const decide = useMutation({
    mutationFn: (approved: boolean) =>
      client.approvals.decide.mutate(
        {
          id,
          approved,
          comment: comment.trim() || undefined,
          data: approved && edited ? dataOf(form) : undefined,
        },
        beforeRefresh(() => onDecided?.()),
      ),
    onSuccess: (approval) => queryClient.setQueryData(trpc.approvals.get.queryKey({ id }), approval),
    // A notice in the card would push the next card down.
    onError: toastError,
  })
  const answer = (approved: boolean) => ({
    loading: decide.isPending && decide.variables === approved,
    className: WIDE_ON_PHONES,
    onClick: () => !decide.isPending && decide.mutate(approved),
  })

  const whyNot = lacks('approvals:decide')

  return (
    <ReadOnly value={Boolean(whyNot)}>
      <div className="flex flex-col gap-3">
        {isFixed && <HeldCall call={data} />}
        {Object.keys(fields).length > 0 && (
          <FieldsForm fields={fields} value={form} onChange={setForm} misfits={misfits} />
        )}
        {whyNot && <p className="text-soft">{whyNot}</p>}
        {/* Two groups, so that an edit never wraps Reject into the place where Approve was. */}
        <div className="flex flex-wrap justify-end gap-2 max-sm:contents">
          <div className="flex grow gap-2 sm:basis-48">
            <Input
              aria-label="Comment"
              placeholder="Comment (optional)"
              className="h-7.5 min-w-0 max-sm:h-10"
              value={comment}
              onChange={({ target }) => setUnsent(id, { comment: target.value })}
            />
            {edited && (
              <Button variant="ghost" className="max-sm:h-10" onClick={() => setForm(initial)}>
                Undo edits
              </Button>
            )}
          </div>
          <div className={cn('flex gap-2', stickyAnswers && STICKY_ON_PHONES)}>
            <Button icon={X} disabled={whyNot} {...answer(false)}>
              Reject
            </Button>
            <Button
              variant="primary"
              icon={Check}
              disabled={whyNot || uploading || misfits[0]?.message}
              {...answer(true)}
            >
              {edited ? 'Approve with edits' : 'Approve'}
            </Button>
          </div>
        </div>
      </div>
    </ReadOnly>
  )
}
