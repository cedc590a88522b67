import { type Fields, type Json, KINDS, type Path, valueAt } from '@skein/flow'
import { findStep } from '@skein/flow/edit'
import { Link } from '@tanstack/react-router'
import { ArrowUpRight, X } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { useStore } from 'zustand'
import { formatCost, formatCount, formatDuration, IconButton, QueryState, StatusBadge } from '../../../ui/index.ts'
import { isBuiltIn } from '../../agents/built-in.ts'
import { FixSpan } from '../../assistant/fix-span.tsx'
import { AddToDataset } from '../../evaluations/add-to-dataset.tsx'
import { KindIcon } from '../../kinds/kind-icon.tsx'
import { durationOf, hasUsage } from '../../values/usage.ts'
import { LongText } from '../../values/value-view.tsx'
import { holdsSteps } from '../shown-steps.ts'
import { describeRun, iconOf, nameOf } from '../span-line.tsx'
import type { TraceStore } from '../trace-store.ts'
import { childrenOf, loneRunOf, pathFromRoot } from '../tree.ts'
import type { SpanDetail, SpanRow } from '../types.ts'
import { useRunDocument, useSpanDetail } from '../use-trace.ts'
import { WarningList } from '../warning-list.tsx'
import { Block } from './block.tsx'
import { CalledOperation } from './called-operation.tsx'
import { ModelTurn, SimulatedBadge } from './conversation.tsx'
import { GroupInput } from './group-input.tsx'
import { FailureNotice, SpanNotices } from './span-notices.tsx'
import { SpanValue } from './span-value.tsx'
import { StateNotices } from './state-notices.tsx'
import { isTemplate, TemplateNote } from './template-note.tsx'
import { WaitNotice } from './wait-notice.tsx'

type Props = {
  trace: TraceStore
  row: SpanRow
  onPick(span: number): void
  onClose?(): void
  actions?: ReactNode
}

/** All that is known of one span. */
export function SpanPanel({ onClose, actions, ...props }: Props) {
  const { trace, row } = props
  const query = useSpanDetail(trace.runId, row)
  const run = useStore(trace, ({ tree }) => loneRunOf(tree, row))
  const item = useStore(trace, ({ itemLabels }) => itemLabels.get(row.id))
  return (
    <section aria-label={`Span ${nameOf(row)}`} className="flex h-full min-w-0 flex-col bg-panel">
      <header className="flex h-10 shrink-0 items-center gap-2 border-line-soft border-b pr-2 pl-3.5">
        <KindIcon kind={iconOf(row, run)} />
        <h2 className="truncate font-semibold">{nameOf(row)}</h2>
        {item && (
          <span title={item} className="min-w-0 shrink-1000 truncate text-body">
            {item}
          </span>
        )}
        <StatusBadge status={row.status} warnings={row.warnings} exhausted={row.exhausted} />
        {row.simulated && <SimulatedBadge />}
        <span className="grow" />
        {actions}
        {onClose && <IconButton size="sm" icon={X} label="Close the span" onClick={onClose} />}
      </header>
      <div
        key={row.id}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        className="flex min-h-0 flex-1 flex-col gap-2.5 overflow-y-auto px-3.5 py-2.5 text-sm -outline-offset-2"
      >
        <QueryState query={query}>{(detail) => <Body {...props} run={run} detail={detail} />}</QueryState>
      </div>
    </section>
  )
}

function Body({ trace, row, run, detail, onPick }: Props & { run: SpanRow | undefined; detail: SpanDetail }) {
  const { runId } = trace
  const tree = useStore(trace, (state) => state.tree)
  const failing = useStore(trace, (state) => state.failing)
  const asking = useStore(trace, (state) => state.asking)
  const asksPerson = useStore(trace, ({ run }) => Boolean(run?.waitingOn.length))
  const isTest = useStore(trace, (state) => state.run?.source === 'test')
  // Skein's own agents have no draft to open or mend, and no dataset.
  const rootAgent = useStore(trace, ({ run }) => (run && !isBuiltIn(run) ? run.agent : undefined))
  const document = useRunDocument(runId, detail.run.span).data?.document
  const ownUsage = useSpanDetail(runId, run ?? row).data?.ownUsage

  const isModelStep = row.kind !== null && KINDS[row.kind].asksModel && !row.progress
  const unfetched = isModelStep && childrenOf(tree, row.id).length < row.childCount
  useEffect(() => {
    if (unfetched) trace.loadChildren(row)
  }, [unfetched, trace, row])
  const calls = [row, ...childrenOf(tree, row.id)].filter(({ type, embeds }) => type === 'model' && !embeds)

  const stepName = row.type === 'item' ? tree.rows.get(row.parent ?? -1)?.name : row.type === 'step' && row.name
  const step = document && stepName ? findStep(document, stepName) : undefined
  /** For the parts of a value that the settings at `within` gave. */
  const templatesOf = (written: unknown, within: Path) => (inValue: Path) => {
    const path = [...within, ...inValue]
    const template: Json | undefined = valueAt(written, path)
    // A statement is recorded as it was written, with its values beside it.
    const isAsWritten = valueAt(detail.input.value, path) === template
    return isTemplate(template) && !isAsWritten && <TemplateNote {...{ template, path, detail, trace, onPick }} />
  }
  const isOneGroupRun = holdsSteps(row) && !row.progress && !row.supplied
  const givesOutputs = !detail.notes.partial && (row.type === 'run' ? document : isOneGroupRun && step)
  const aboveCause =
    failing !== undefined && failing !== row.id && pathFromRoot(tree, failing).some(({ id }) => id === row.id)
  const agent = run ?? (row.type === 'run' ? row : undefined)

  return (
    <>
      <Figures row={row} ownUsage={ownUsage} />
      {document && <CalledOperation {...{ document, tree, row }} />}
      {rootAgent && agent?.revision !== undefined && (
        <div className="flex items-center justify-between gap-2">
          <Link to="/agents/$slug" params={{ slug: agent.name }} className="link flex items-center gap-0.5">
            {describeRun(agent)}
            <ArrowUpRight />
          </Link>
          <AddToDataset slug={agent.name} runId={agent.id === 0 ? runId : `${runId}.${agent.id}`} />
        </div>
      )}
      {detail.error && (
        <FailureNotice
          error={detail.error}
          caught={row.caught}
          onShowCause={aboveCause ? () => onPick(failing) : undefined}
          action={rootAgent && detail.cause && <FixSpan runId={runId} rootAgent={rootAgent} cause={detail.cause} />}
        />
      )}
      <SpanValue title={`Reply with status ${detail.notes.replyStatus}`} part="reply" {...{ runId, detail }} />
      <WarningList warnings={detail.warnings} shown={row.id} onPick={onPick} />
      <SpanNotices detail={detail} />
      <StateNotices {...{ trace, detail, isTest }} />
      {row.suspension && row.suspension.type !== 'approval' && (
        <WaitNotice
          {...{ runId, isTest }}
          suspension={row.suspension}
          output={valueAt(step, ['output']) as Fields | undefined}
        />
      )}
      {(detail.question || detail.wokenBy) && !detail.row.suspension && asking !== undefined && asking !== row.id && (
        <button type="button" className="link self-start" onClick={() => onPick(asking)}>
          Show the next {asksPerson ? 'approval' : 'wait'}
        </button>
      )}
      {row.type !== 'model' &&
        !(detail.question && !detail.decision && row.type === 'step' && row.endedAt === null) && (
          <>
            {holdsSteps(row) ? (
              <GroupInput {...{ runId, detail }} annotate={templatesOf(step, [])} />
            ) : (
              <SpanValue
                title={row.type === 'tool' ? 'Arguments' : 'Input'}
                part="input"
                {...{ runId, detail }}
                annotate={templatesOf(step, [])}
              />
            )}
            <SpanValue
              title={row.type === 'tool' ? 'Result' : 'Output'}
              part="output"
              {...{ runId, detail }}
              annotate={templatesOf(givesOutputs, ['outputs'])}
            />
          </>
        )}
      {row.embeds && <p className="text-soft">The search had this model make a vector of its query.</p>}
      {calls.length > 0 && (
        <Block title="Conversation">
          {calls.map((call, index) => (
            <ModelTurn key={call.id} trace={trace} row={call} continues={index > 0} />
          ))}
        </Block>
      )}
      {detail.notes.logs && detail.notes.logs.length > 0 && (
        <Block title="Console">
          <LongText text={detail.notes.logs.join('\n')} className="rounded-md bg-hover px-2.5 py-2 font-mono text-xs" />
        </Block>
      )}
    </>
  )
}

function Figures({ row, ownUsage }: { row: SpanRow; ownUsage: SpanDetail['ownUsage'] | undefined }) {
  const { usage, cachedTokens: cached } = row
  const duration = row.status === 'skipped' ? null : durationOf(row)
  const figures = [
    duration !== null && ['Time', formatDuration(duration)],
    hasUsage(usage) && ['Tokens', `${formatCount(usage.inputTokens)} in, ${formatCount(usage.outputTokens)} out`],
    cached && ['Cached input', `${formatCount(cached.read)} read, ${formatCount(cached.written)} written`],
    hasUsage(usage) && ownUsage && row.type !== 'model' && ['Own cost', formatCost(ownUsage)],
    hasUsage(usage) && [row.type === 'model' ? 'Cost' : 'Total cost', formatCost(usage)],
  ].filter((figure) => Array.isArray(figure))
  return (
    <dl className="flex flex-wrap gap-x-5 gap-y-1 tabular-nums empty:hidden">
      {figures.map(([label, figure]) => (
        <div key={label} title={label === 'Own cost' ? 'Without the sub-agents that it called' : undefined}>
          <dt className="text-soft text-xs">{label}</dt>
          <dd className="font-medium">{figure}</dd>
        </div>
      ))}
    </dl>
  )
}
