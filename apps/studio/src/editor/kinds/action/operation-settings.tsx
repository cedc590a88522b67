import type { ActionSettings, Path } from '@skein/flow'
import type { Point } from '@skein/flow/edit'
import { useMutation } from '@tanstack/react-query'
import { LoaderCircle, Search } from 'lucide-react'
import { useContext, useState } from 'react'
import { cn, ReadOnly, useFieldControl } from '../../../ui/index.ts'
import { Chooser } from '../../chooser/chooser.tsx'
import {
  allOperations,
  type ChosenOperation,
  connectionsWithOperations,
  NO_CONNECTIONS,
  operationsOf,
} from '../../chooser/operation-lists.tsx'
import { useCatalog } from '../../draft/index.ts'
import { ChoiceSetting, SwitchSetting } from '../../form/controls.tsx'
import { Description } from '../../form/description.tsx'
import { Hint } from '../../form/editors/rows.tsx'
import { useForm } from '../../form/form.tsx'
import { Setting } from '../../form/setting.tsx'
import { changeOperation } from './change-operation.ts'
import { useOperation } from './use-operation.ts'

type Props = { path: Path; call: ActionSettings; isTool?: boolean }

/** Which operation of which connection a step or a tool calls. */
export function OperationSettings({ path, call, isTool }: Props) {
  const names = connectionsWithOperations(useCatalog())
  const { summary, description } = useOperation(call) ?? {}
  return (
    <>
      {names.length === 0 && <Hint>{NO_CONNECTIONS}</Hint>}
      <ChoiceSetting
        label="Connection"
        path={[...path, 'connection']}
        placeholder="Choose a connection…"
        options={names.map((value) => ({ value, label: value }))}
      />
      <div className="flex flex-col gap-1.25">
        <Setting label="Operation" path={[...path, 'operation']}>
          <OperationButton {...{ path, call, isTool }} within={names.find((name) => name === call.connection)} />
        </Setting>
        {summary && <p className="wrap-anywhere text-sm">{summary}</p>}
        {description !== summary && <Description text={description} />}
      </div>
    </>
  )
}

function OperationButton({ path, call, isTool, within }: Props & { within: string | undefined }) {
  const { step = '' } = useForm()
  const [at, setAt] = useState<Point>()
  const change = useMutation({ mutationFn: (to: ChosenOperation) => changeOperation({ step, path, isTool }, call, to) })
  return (
    <>
      <button
        type="button"
        {...useFieldControl()}
        aria-haspopup="dialog"
        disabled={useContext(ReadOnly)}
        title={call.operation}
        onClick={({ currentTarget }) => {
          const { left, bottom } = currentTarget.getBoundingClientRect()
          setAt({ x: left, y: bottom + 4 })
        }}
        className="control flex h-8 items-center justify-between gap-2"
      >
        <span className={cn('truncate', call.operation ? 'font-mono text-xs' : 'text-soft')}>
          {call.operation || 'Find an operation…'}
        </span>
        {change.isPending ? <LoaderCircle className="animate-spin text-soft" /> : <Search className="text-soft" />}
      </button>
      {at && (
        <Chooser
          list={within === undefined ? allOperations(change.mutate) : operationsOf(within, change.mutate)}
          at={at}
          onClose={() => setAt(undefined)}
        />
      )}
    </>
  )
}

export function IdempotentSetting({ path, call }: Props) {
  const { effect, isMessage } = useOperation(call) ?? {}
  if (effect !== 'once' && !call.idempotent) return null
  return (
    <SwitchSetting
      label="Safe to send again"
      path={[...path, 'idempotent']}
      hint={
        isMessage
          ? 'Without it, a message that was sent and never confirmed is not sent again. With it, one may arrive twice.'
          : 'Without it, a call that was sent and never answered is not repeated. Turn it on only if the service ignores a repeat. An API is sent an Idempotency-Key for that.'
      }
    />
  )
}
