import { errorsOf, type Problem } from '@skein/flow'
import type { NodeProps } from '@xyflow/react'
import { CircleAlert, Maximize2, Minimize2, TriangleAlert } from 'lucide-react'
import { memo, useMemo } from 'react'
import { Anchors } from '../../../shared/graph/draw/anchors.tsx'
import { CardView } from '../../../shared/graph/draw/card-view.tsx'
import type { Card } from '../../../shared/graph/model/card.ts'
import { kindColor } from '../../../shared/kinds/kind-icon.tsx'
import type { StepRun } from '../../../shared/trace/step-runs.ts'
import { cn, plural, StatusIcon, Tooltip } from '../../../ui/index.ts'
import { useOpenAgent } from '../../draft/breadcrumbs.tsx'
import { selectNode, useNodeProblems } from '../../draft/index.ts'
import { useStepRun } from '../../test-run/store.ts'
import { toggleExpanded, useCanvas } from '../canvas-state.ts'
import { fittingPorts } from '../gestures/wiring.ts'
import type { CardNode } from '../use-flow-elements.ts'
import { InnerGraph, OpenButton } from './inner-graph.tsx'
import { Ports } from './ports.tsx'

const MOST_LISTED = 4
const TILE_LETTERS = 11

function ProblemBadge({ node, problems }: { node: string; problems: readonly Problem[] }) {
  const [error] = errorsOf(problems)
  const Icon = error ? CircleAlert : TriangleAlert
  const list = (
    <p className="whitespace-pre-line">
      {problems
        .slice(0, MOST_LISTED)
        .map(({ message }) => message)
        .join('\n')}
    </p>
  )
  return (
    <Tooltip content={list}>
      <button
        type="button"
        tabIndex={-1}
        aria-label={plural(problems.length, 'problem')}
        className={cn('nodrag', error ? 'text-bad' : 'text-warn')}
        onClick={(event) => {
          event.stopPropagation()
          selectNode(node, (error ?? problems[0])?.path)
        }}
      >
        <Icon strokeWidth={2.25} />
      </button>
    </Tooltip>
  )
}

/** One badge: an error outranks what the last run did, and that outranks a warning. */
function badgeOf(node: string, problems: readonly Problem[], run: StepRun | undefined) {
  if (problems.length > 0 && (!run || errorsOf(problems).length > 0))
    return <ProblemBadge node={node} problems={problems} />
  return (
    run && (
      <StatusIcon
        status={run.status}
        warnings={run.warnings}
        className={cn(run.status === 'skipped' && 'opacity-50')}
      />
    )
  )
}

function ExpandButton({ node, isExpanded }: { node: string; isExpanded: boolean }) {
  const Icon = isExpanded ? Minimize2 : Maximize2
  const label = isExpanded ? 'Collapse' : 'Look inside'
  return (
    <button
      type="button"
      tabIndex={-1}
      title={label}
      aria-label={label}
      className="nodrag -mr-1 rounded p-1 text-soft hover:bg-muted hover:text-ink"
      onClick={() => toggleExpanded(node)}
      onDoubleClick={(event) => event.stopPropagation()}
    >
      <Icon className="size-2.75" />
    </button>
  )
}

const Body = memo(function Body({ card, inside, selected }: CardNode['data'] & { selected: boolean }) {
  const { id } = card
  const problems = useNodeProblems(id)
  const run = useStepRun(id)
  const openAgent = useOpenAgent()
  const source = useCanvas((state) => (state.source?.node === id ? null : state.source))
  const takes = useCanvas(({ over }) => (over?.node === id ? over.refusal === undefined : undefined))
  const lit = useMemo(() => (source ? fittingPorts(source, id) : undefined), [source, id])

  return (
    <CardView
      {...{ card, run, lit }}
      selected={source ? takes : selected}
      badge={badgeOf(id, problems, run)}
      action={
        card.callee && (
          <>
            {inside && <OpenButton agent={card.callee.agent} onOpen={openAgent} />}
            <ExpandButton node={id} isExpanded={inside !== undefined} />
          </>
        )
      }
      onOpen={openAgent}
      className={cn(
        (errorsOf(problems).length > 0 || run?.status === 'failed') && 'before:border-bad/55',
        source && !lit && 'opacity-45',
      )}
    >
      {inside && card.callee && <InnerGraph inside={inside} agent={card.callee.agent} />}
      <Anchors />
      <Ports card={card} lit={lit} />
    </CardView>
  )
})

/** From afar a node is a plain tile. Hundreds of whole cards would slow every frame, typing included. */
const Tile = memo(function Tile({ card, selected }: { card: Card; selected: boolean }) {
  const hasError = errorsOf(useNodeProblems(card.id)).length > 0
  const status = useStepRun(card.id)?.status
  const color = hasError || status === 'failed' ? 'var(--color-bad)' : kindColor(card.icon)
  const strength = selected || status === 'running' ? 60 : status === 'skipped' ? 6 : 20
  return (
    <div
      className="grid size-full place-items-center rounded-lg font-semibold text-[24px]"
      style={{ background: `color-mix(in srgb, ${color} ${strength}%, var(--color-panel))` }}
    >
      {card.title.length > TILE_LETTERS ? `${card.title.slice(0, TILE_LETTERS - 1)}…` : card.title}
      <Anchors />
    </div>
  )
})

/** React Flow hands a node its position too. The body does without, so a drag redraws nothing in it. */
export function EditorNode({ data, selected }: NodeProps<CardNode>) {
  const isFar = useCanvas((state) => state.isFar)
  return isFar ? <Tile card={data.card} selected={selected} /> : <Body {...data} selected={selected} />
}
