import { FAILED_ARM } from '@skein/flow'
import type { EdgeProps } from '@xyflow/react'
import { HEADER_Y } from '../model/geometry.ts'
import type { Corners } from '../model/route.ts'
import type { Wire } from '../model/wire.ts'
import type { WireState } from '../model/wire-state.ts'

/** React Flow joins header to header; the lines are drawn from there. */
export function cornersOf(edge: Pick<EdgeProps, 'sourceX' | 'sourceY' | 'targetX' | 'targetY'>): Corners {
  return {
    from: { x: edge.sourceX, y: edge.sourceY - HEADER_Y },
    to: { x: edge.targetX, y: edge.targetY - HEADER_Y },
  }
}

type Props = { wire: Wire; path: string; state?: WireState; active?: boolean; faint?: boolean }

export function WireLines({ wire, path, state = 'idle', active, faint = wire.incidental }: Props) {
  return (
    <path
      d={path}
      className="wire"
      data-state={state}
      data-failure={wire.arm === FAILED_ARM}
      data-order-only={wire.orderOnly}
      data-faint={faint}
      data-active={active}
    />
  )
}
