import { EXIT } from '@skein/flow'
import type { WireSource } from '@skein/flow/edit'
import { Handle, Position } from '@xyflow/react'
import type { Card } from '../../../shared/graph/model/card.ts'
import { armY, fieldY, HEADER_Y } from '../../../shared/graph/model/geometry.ts'
import { handleId } from '../gestures/wiring.ts'
import { useScene } from '../scene.ts'

function Outlet({ y, onDemand, ...part }: Omit<WireSource, 'node'> & { y: number; onDemand?: boolean }) {
  return (
    <Handle
      id={handleId(part)}
      type="source"
      position={Position.Right}
      isConnectableEnd={false}
      className={onDemand ? 'port on-demand' : 'port'}
      style={{ top: y, left: '100%' }}
    />
  )
}

/** Whether a wire meets the node's header on this side, as one does that carries no single field. */
function useIsHeaderWired(node: string, side: 'from' | 'to'): boolean {
  return useScene(({ wires }) =>
    wires.some((wire) => wire[side] === node && wire.lines.some(([from, to]) => ({ from, to })[side] === HEADER_Y)),
  )
}

/** The dots on a node's sides: where wires start on the right, and where they can end on the left. */
export function Ports({ card, lit }: { card: Card; lit: ReadonlySet<string> | undefined }) {
  const isReached = useIsHeaderWired(card.id, 'to')
  const isLeft = useIsHeaderWired(card.id, 'from')
  return (
    <>
      {isReached && <span className="port left-0" data-filled style={{ top: HEADER_Y }} />}
      {card.inputs.map(({ name, filled }, i) => (
        <span
          key={name}
          className="port left-0 before:absolute before:-inset-2"
          data-port={name}
          data-filled={filled}
          data-lit={lit?.has(name)}
          style={{ top: fieldY(card, i) }}
        />
      ))}
      {card.id !== EXIT && <Outlet onDemand={!isLeft} y={HEADER_Y} />}
      {card.outputs.map(({ name }, i) => (
        <Outlet key={name} field={name} y={fieldY(card, i)} />
      ))}
      {card.arms.map((name, i) => (
        <Outlet key={name} arm={name} y={armY(card, i)} />
      ))}
    </>
  )
}
