import type { Point, WireSource } from '@skein/flow/edit'
import { type ConnectionLineComponentProps, ViewportPortal } from '@xyflow/react'
import type { Card } from '../../../shared/graph/model/card.ts'
import { DOCK_WIDTH, dockY } from '../../../shared/graph/model/frame-geometry.ts'
import { curve, HEADER_Y } from '../../../shared/graph/model/geometry.ts'
import { armY, outputY } from '../../../shared/graph/model/port-heights.ts'
import { useCanvas } from '../canvas-state.ts'
import { getNesting } from '../scene.ts'
import { shownBoxes } from '../shown.ts'
import { PointerNote } from './drop-note.tsx'

function startOn(card: Card, width: number, { field, arm, loop }: WireSource): Point {
  const port = card.frame?.gives.findIndex((one) => one.loop === loop && one.field === field) ?? -1
  if (port >= 0) return { x: DOCK_WIDTH, y: dockY(card, port) }
  const output = card.outputs.findIndex(({ name }) => name === field)
  return { x: width, y: arm === undefined ? outputY(card, output) : armY(card, card.arms.indexOf(arm)) }
}

function pathFrom(source: WireSource, to: Point): string | undefined {
  const [card, box] = [getNesting().card(source.node), shownBoxes().get(source.node)]
  if (!card || !box) return undefined
  const { x, y } = startOn(card, box.width, source)
  const from = { x: box.x + x, y: box.y + y }
  return `M${from.x},${from.y} ${curve(from, to)}`
}

/** The wire that follows the pointer, with the reason if what it is over cannot take it. */
export function DraggedWire({ toX, toY }: Pick<ConnectionLineComponentProps, 'toX' | 'toY'>) {
  const source = useCanvas((state) => state.source)
  const { refusal, hasChoices } = useCanvas((state) => state.over) ?? {}
  const note = hasChoices ? 'Let go to choose an input' : refusal
  if (!source) return null
  return (
    <>
      <path
        d={pathFrom(source, { x: toX, y: toY })}
        className="wire"
        data-active={!refusal}
        data-failure={Boolean(refusal)}
      />
      {note && <PointerNote at={{ x: toX, y: toY }} text={note} isRefusal={!hasChoices} />}
    </>
  )
}

/** A wire dropped on the empty canvas stays until its node has been picked. */
export function WaitingWire() {
  const question = useCanvas((state) => state.question)
  if (question?.ask !== 'node' || !question.source || !question.at) return null
  const { source, at } = question
  return (
    <ViewportPortal>
      <svg aria-hidden="true" className="absolute overflow-visible">
        <path d={pathFrom(source, { x: at.x, y: at.y + HEADER_Y })} className="wire" data-active />
      </svg>
    </ViewportPortal>
  )
}
