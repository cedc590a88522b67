import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { toastIfStale } from '../../api/toast-if-stale.ts'
import { client, type RouterOutputs, trpc } from '../../api/trpc.ts'
import {
  Button,
  ConfirmDialog,
  Field,
  Input,
  Notice,
  Page,
  plural,
  QueryState,
  RelativeTime,
  Switch,
  toast,
  toastError,
  useSingleFlight,
} from '../../ui/index.ts'

const MOST_DAYS = 36_500

export function RetentionPage() {
  const retention = useQuery(
    trpc.retention.get.queryOptions(undefined, {
      refetchInterval: ({ state }) => (state.data?.sweeping ? 1000 : false),
    }),
  )
  return (
    <Page title="Retention" description="How long runs are kept after they end">
      <QueryState query={retention}>{(saved) => <RetentionForm saved={saved} />}</QueryState>
    </Page>
  )
}

function RetentionForm({ saved }: { saved: RouterOutputs['retention']['get'] }) {
  // The form follows what is saved until it is edited, and is then based on what it showed.
  const [edit, setEdit] = useState<{ deletes: boolean; typed: string; basedOn: string }>()
  const form = edit ?? { deletes: saved.days !== null, typed: String(saved.days ?? 90), basedOn: saved.version }
  const { deletes, typed, basedOn } = form
  const [confirming, setConfirming] = useState<number>()
  const { pending, start } = useSingleFlight()
  const days = deletes ? Number(typed) : null
  const problem =
    days !== null &&
    !(Number.isInteger(days) && days >= 1 && days <= MOST_DAYS) &&
    `Enter a whole number from 1 to ${MOST_DAYS}`
  const disabled = lacks('connections:manage') || problem || (days === saved.days && 'Nothing has changed')

  async function save(days: number | null) {
    try {
      await client.retention.set.mutate({ days, basedOn })
      toast.success('Retention saved')
    } catch (error) {
      await toastIfStale(error)
    }
    setEdit(undefined)
  }

  return (
    <>
      <form
        className="card flex max-w-160 flex-col gap-4 p-5"
        onSubmit={(event) => {
          event.preventDefault()
          if (disabled) return
          if (days === null) start(() => save(null).catch(toastError))
          else setConfirming(days)
        }}
      >
        <Switch
          checked={deletes}
          onChange={(deletes) => setEdit({ ...form, deletes })}
          label="Delete old runs"
          hint={deletes ? 'With their traces, approvals, and files that nothing else uses.' : 'Every run is kept.'}
        />
        {deletes && (
          <Field label="Days to keep an ended run" error={problem}>
            <Input
              className="w-28"
              inputMode="numeric"
              value={typed}
              onChange={({ target }) => setEdit({ ...form, typed: target.value })}
            />
          </Field>
        )}
        <p className="text-soft">
          A run that is running or waiting is never deleted. Conversation history, state, notes, knowledge and
          evaluation scores stay too.
        </p>
        <div className="flex items-center gap-3">
          <Button type="submit" variant="primary" disabled={disabled} loading={pending}>
            Save
          </Button>
          <p role="status" className="text-soft">
            {saved.sweeping
              ? 'Deleting old runs…'
              : saved.lastSweep && (
                  <>
                    Deleted {plural(saved.lastSweep.runs, 'run')} and {plural(saved.lastSweep.files, 'file')}{' '}
                    <RelativeTime at={saved.lastSweep.at} />
                  </>
                )}
          </p>
        </div>
      </form>
      {confirming !== undefined && (
        <ConfirmDays days={confirming} onConfirm={() => save(confirming)} onClose={() => setConfirming(undefined)} />
      )}
    </>
  )
}

function ConfirmDays({ days, ...actions }: { days: number; onConfirm(): unknown; onClose(): void }) {
  const older = useQuery(trpc.retention.countOlder.queryOptions({ days }))
  return (
    <ConfirmDialog
      danger
      title={`Keep runs for ${plural(days, 'day')}?`}
      description="A deleted run cannot be recovered, and no longer counts in the charts."
      confirmLabel="Delete older runs"
      disabled={older.isPending && 'Counting the older runs'}
      {...actions}
    >
      <QueryState query={older}>
        {(count) => (
          <Notice tone={count > 0 ? 'warn' : 'neutral'}>
            {count > 0 ? `Up to ${plural(count, 'run')} will be deleted now.` : 'No run is that old yet.'}
          </Notice>
        )}
      </QueryState>
    </ConfirmDialog>
  )
}
