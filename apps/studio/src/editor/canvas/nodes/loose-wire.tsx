import type { Point, WireSource } from '@skein/flow/edit'
import { type ConnectionLineComponentProps, ViewportPortal } from '@xyflow/react'
import { curve, HEADER_Y } from '../../../shared/graph/model/geometry.ts'
import { armY, outputY } from '../../../shared/graph/model/port-heights.ts'
import { useCanvas } from '../canvas-state.ts'
import { getShown } from '../shown.ts'

function pathFrom({ node, field, arm }: WireSource, to: Point): string | undefined {
  const { cards, boxes } = getShown()
  const [card, box] = [cards.find(({ id }) => id === node), boxes.get(node)]
  if (!card || !box) return undefined
  const output = card.outputs.findIndex(({ name }) => name === field)
  const y = arm === undefined ? outputY(card, output) : armY(card, card.arms.indexOf(arm))
  const from = { x: box.x + box.width, y: box.y + y }
  return `M${from.x},${from.y} ${curve(from, to)}`
}

/** The wire that follows the pointer, with the reason if what it is over cannot take it. */
export function DraggedWire({ toX, toY }: Pick<ConnectionLineComponentProps, 'toX' | 'toY'>) {
  const source = useCanvas((state) => state.source)
  const refusal = useCanvas((state) => state.over?.refusal)
  if (!source) return null
  return (
    <>
      <path
        d={pathFrom(source, { x: toX, y: toY })}
        className="wire"
        data-active={!refusal}
        data-failure={Boolean(refusal)}
      />
      {refusal && (
        <ViewportPortal>
          <p
            role="status"
            className="absolute z-1002 w-max max-w-64 rounded-md bg-bad px-2 py-1 text-on-accent text-xs"
            style={{ left: toX + 12, top: toY + 14 }}
          >
            {refusal}
          </p>
        </ViewportPortal>
      )}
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
