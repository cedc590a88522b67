import { FAILED_ARM } from '@skein/flow'
import type { Point } from '@skein/flow/edit'
import type { EdgeProps } from '@xyflow/react'
import type { WireMark } from '../model/difference.ts'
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

type Props = { wire: Wire; path: string; state?: WireState; active?: boolean; faint?: boolean; mark?: WireMark }

export function WireLines({ wire, path, state = 'idle', active, mark, faint = wire.incidental && !mark }: Props) {
  return (
    <path
      d={path}
      className="wire"
      data-state={state}
      data-failure={wire.arm === FAILED_ARM}
      data-order-only={wire.orderOnly}
      data-faint={faint}
      data-active={active}
      data-mark={mark}
    />
  )
}

const SIGNS = { added: 'M-4,0H4M0,-4V4', removed: 'M-4,0H4', changed: 'M-4,1Q-2,-3 0,0T4,-1' }

/** A plus, a minus or a tilde, so that colour is not all that tells what happened to a wire. */
export function WireSign({ mark, at }: { mark: WireMark; at: Point }) {
  return (
    <g className="wire-sign" data-mark={mark} transform={`translate(${at.x} ${at.y})`}>
      <circle r={7.5} />
      <path d={SIGNS[mark]} />
    </g>
  )
}
