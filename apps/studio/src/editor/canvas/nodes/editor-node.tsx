import { errorsOf } from '@skein/flow'
import type { NodeProps } from '@xyflow/react'
import { Maximize2, Minimize2 } from 'lucide-react'
import { memo, useMemo } from 'react'
import { Anchors } from '../../../shared/graph/draw/anchors.tsx'
import { Failures } from '../../../shared/graph/draw/card-lines.tsx'
import { CardView } from '../../../shared/graph/draw/card-view.tsx'
import { FrameView } from '../../../shared/graph/draw/frame-view.tsx'
import { FoldButton, NodeButton } from '../../../shared/graph/draw/node-button.tsx'
import type { Card } from '../../../shared/graph/model/card.ts'
import { failuresWithin } from '../../../shared/graph/model/folding.ts'
import { headHeight, isOpen } from '../../../shared/graph/model/frame-geometry.ts'
import { kindColor } from '../../../shared/kinds/kind-icon.tsx'
import { cn } from '../../../ui/index.ts'
import { useOpenAgent } from '../../draft/breadcrumbs.tsx'
import { useStepRun, useTestRun } from '../../test-run/store.ts'
import { toggleExpanded, useCanvas } from '../canvas-state.ts'
import { toggleFolded } from '../gestures/folding.ts'
import { fittingPorts, isOwnNode } from '../gestures/wiring.ts'
import type { CardNode } from '../use-flow-elements.ts'
import { badgeOf, useCardProblems } from './badge.tsx'
import { InnerGraph, OpenButton } from './inner-graph.tsx'
import { PinMark } from './pin-mark.tsx'
import { Ports } from './ports.tsx'

const TILE_LETTERS = 11

const WHEN_EMPTY = <span>Drag steps here, or double-click to add one</span>

const DROP_CLASSES = { none: '', takes: 'takes-drop', refuses: 'refuses-drop before:border-bad' }

const useDropState = (node: string) =>
  useCanvas(({ dropFrame }) => (dropFrame?.group !== node ? 'none' : dropFrame.refusal ? 'refuses' : 'takes'))

const useFailuresWithin = (card: Card) => useTestRun(({ steps }) => failuresWithin(card, steps))

function GroupActions({ card }: { card: Card }) {
  return (
    <>
      <Failures count={useFailuresWithin(card)} />
      <FoldButton isOpen={isOpen(card)} onClick={() => toggleFolded(card.id)} />
    </>
  )
}

const Body = memo(function Body({ card, inside, selected }: CardNode['data'] & { selected: boolean }) {
  const { id } = card
  const problems = useCardProblems(card)
  const run = useStepRun(id)
  const openAgent = useOpenAgent()
  const source = useCanvas((state) => (state.source && isOwnNode(state.source, id) ? null : state.source))
  const takes = useCanvas(({ over }) => (over?.node === id ? over.refusal === undefined : undefined))
  const drop = useDropState(id)
  const lit = useMemo(() => (source ? fittingPorts(source, id) : undefined), [source, id])

  const view = {
    run,
    lit,
    selected: source ? takes : selected || drop === 'takes',
    badge: (
      <>
        <PinMark card={card} />
        {badgeOf(id, problems, run)}
      </>
    ),
    action: card.frame && <GroupActions card={card} />,
  }
  const border = (errorsOf(problems).length > 0 || run?.status === 'failed') && 'before:border-bad/55'
  const ends = (
    <>
      <Anchors />
      <Ports card={card} lit={lit} />
    </>
  )
  if (isOpen(card)) {
    return (
      <FrameView {...view} card={card} whenEmpty={WHEN_EMPTY} className={cn(border, DROP_CLASSES[drop])}>
        {ends}
      </FrameView>
    )
  }
  const callActions = card.callee && (
    <>
      {inside && <OpenButton agent={card.callee.agent} onOpen={openAgent} />}
      <NodeButton
        icon={inside ? Minimize2 : Maximize2}
        label={inside ? 'Collapse' : 'Look inside'}
        className="-mr-1"
        onClick={() => toggleExpanded(id)}
      />
    </>
  )
  return (
    <CardView
      {...view}
      card={card}
      action={view.action ?? callActions}
      onOpen={openAgent}
      className={cn(border, DROP_CLASSES[drop], source && !lit && 'opacity-45')}
    >
      {inside && card.callee && <InnerGraph inside={inside} agent={card.callee.agent} />}
      {ends}
    </CardView>
  )
})

/** From afar a node is a plain tile. Hundreds of whole cards would slow every frame, typing included. */
const Tile = memo(function Tile({ card, selected }: { card: Card; selected: boolean }) {
  const hasError = errorsOf(useCardProblems(card)).length > 0
  const status = useStepRun(card.id)?.status
  const drop = useDropState(card.id)
  const color = hasError || drop === 'refuses' || status === 'failed' ? 'var(--color-bad)' : kindColor(card.icon)
  const strength = selected || drop !== 'none' || status === 'running' ? 60 : status === 'skipped' ? 6 : 20
  const tint = (percent: number, over: string) => ({ background: `color-mix(in srgb, ${color} ${percent}%, ${over})` })
  const face = 'grid place-items-center font-semibold text-[24px]'
  if (isOpen(card)) {
    return (
      <div className="relative size-full rounded-lg" style={tint(strength / 3, 'transparent')}>
        <div
          className={cn(face, 'pointer-events-auto rounded-t-lg')}
          style={{ ...tint(strength, 'var(--color-panel)'), height: headHeight(card) }}
        >
          {card.title}
        </div>
        <Anchors />
      </div>
    )
  }
  return (
    <div className={cn(face, 'size-full rounded-lg')} style={tint(strength, 'var(--color-panel)')}>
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
