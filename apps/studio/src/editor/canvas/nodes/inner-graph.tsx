import { ArrowUpRight } from 'lucide-react'
import { CardView } from '../../../shared/graph/draw/card-view.tsx'
import { FrameView } from '../../../shared/graph/draw/frame-view.tsx'
import { WireLines } from '../../../shared/graph/draw/wire-lines.tsx'
import { INNER_MARGIN, type Inside } from '../../../shared/graph/model/expansion.ts'
import { isOpen } from '../../../shared/graph/model/frame-geometry.ts'
import { boxesOf } from '../../../shared/graph/model/graph.ts'
import { pathOf, routesOf } from '../../../shared/graph/model/route.ts'
import { Button } from '../../../ui/index.ts'

type Props = { inside: Inside; agent: string }

/** A picture of a sub-agent inside its node. It is no second React Flow, which would mismeasure under the outer zoom. */
export function InnerGraph({ inside: { graph, bounds, scale, size }, agent }: Props) {
  const boxes = boxesOf(graph)
  const transform = `translate(${INNER_MARGIN}px, ${INNER_MARGIN}px) scale(${scale}) translate(${-bounds.x}px, ${-bounds.y}px)`
  return (
    <figure
      aria-label={`Inside ${agent}`}
      className="relative overflow-hidden rounded-b-lg border-t bg-canvas"
      style={{ height: size.height }}
    >
      <div className="absolute origin-top-left" style={{ transform }}>
        <svg aria-hidden="true" className="absolute overflow-visible">
          {routesOf(graph, boxes).map((route) => (
            <WireLines key={route.wire.id} wire={route.wire} path={pathOf(route)} />
          ))}
        </svg>
        {graph.cards.map((card) => {
          const box = boxes.get(card.id)
          return (
            <div
              key={card.id}
              className="absolute"
              style={{ left: box?.x, top: box?.y, width: box?.width, height: box?.height }}
            >
              {isOpen(card) ? <FrameView card={card} /> : <CardView card={card} />}
            </div>
          )
        })}
      </div>
    </figure>
  )
}

export function OpenButton({ agent, onOpen }: { agent: string; onOpen(agent: string): void }) {
  return (
    <Button
      size="sm"
      variant="ghost"
      aria-label={`Open ${agent}`}
      className="nodrag h-5 px-1 text-accent text-xs"
      onClick={() => onOpen(agent)}
    >
      Open <ArrowUpRight />
    </Button>
  )
}
