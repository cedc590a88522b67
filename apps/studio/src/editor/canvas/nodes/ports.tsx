import { EXIT } from '@skein/flow'
import type { WireSource } from '@skein/flow/edit'
import { Handle, Position } from '@xyflow/react'
import type { Lit } from '../../../shared/graph/draw/card-lines.tsx'
import type { Card, CardInput } from '../../../shared/graph/model/card.ts'
import { DOCK_WIDTH, dockY, isOpen, type OpenCard } from '../../../shared/graph/model/frame-geometry.ts'
import { HEADER_Y } from '../../../shared/graph/model/geometry.ts'
import { armY, CONDITION_Y, inputY, outputY } from '../../../shared/graph/model/port-heights.ts'
import { handleId } from '../gestures/wiring.ts'
import { useScene } from '../scene.ts'

function Outlet({ x, y, onDemand, ...part }: Omit<WireSource, 'node'> & { x?: number; y: number; onDemand?: boolean }) {
  return (
    <Handle
      id={handleId(part)}
      type="source"
      position={Position.Right}
      isConnectableEnd={false}
      className={onDemand ? 'port on-demand' : 'port'}
      style={{ top: y, left: x ?? '100%' }}
    />
  )
}

/** Whether a wire meets the node's side at this height, as one does at its header that carries no single field. */
function useIsWired(node: string, side: 'from' | 'to', y: number): boolean {
  const end = side === 'from' ? 'source' : 'target'
  return useScene(({ wires }) =>
    wires.some((wire) => wire[end] === node && wire.lines.some((line) => line[side].y === y)),
  )
}

function ConditionInlet({ node }: { node: string }) {
  return (
    useIsWired(node, 'to', CONDITION_Y) && <span className="port left-0" data-filled style={{ top: CONDITION_Y }} />
  )
}

type InletProps = { input: CardInput; lit: Lit; y: number; x?: string }

function Inlet({ input: { name, filled }, lit, y, x }: InletProps) {
  return (
    <span
      className="port pointer-events-auto before:absolute before:-inset-2"
      data-port={name}
      data-filled={filled}
      data-lit={lit?.has(name)}
      style={{ top: y, left: x ?? 0 }}
    />
  )
}

/** The dots on a node's sides: where wires start on the right, and where they can end on the left. */
export function Ports({ card, lit }: { card: Card; lit: Lit }) {
  const isReached = useIsWired(card.id, 'to', HEADER_Y)
  const isLeft = useIsWired(card.id, 'from', HEADER_Y)
  return (
    <>
      {isReached && <span className="port left-0" data-filled style={{ top: HEADER_Y }} />}
      {card.condition && <ConditionInlet node={card.id} />}
      {card.inputs.map((input, i) => (
        <Inlet key={input.name} input={input} lit={lit} y={inputY(card, i)} />
      ))}
      {card.id !== EXIT && <Outlet onDemand={!isLeft} y={HEADER_Y} />}
      {card.outputs.map(({ name }, i) => (
        <Outlet key={name} field={name} y={outputY(card, i)} />
      ))}
      {card.arms.map((name, i) => (
        <Outlet key={name} arm={name} y={armY(card, i)} />
      ))}
      {isOpen(card) && <DockPorts card={card} lit={lit} />}
    </>
  )
}

/** The dots that face a frame's own steps. */
function DockPorts({ card, lit }: { card: OpenCard; lit: Lit }) {
  return (
    <>
      {card.frame.gives.map(({ loop, field }, i) => (
        <Outlet key={`${loop} ${field}`} loop={loop} field={field} x={DOCK_WIDTH} y={dockY(card, i)} />
      ))}
      {card.frame.takes.map((input, i) => (
        <Inlet key={input.name} input={input} lit={lit} y={dockY(card, i)} x={`calc(100% - ${DOCK_WIDTH}px)`} />
      ))}
    </>
  )
}
