// What lies under a node while it is dragged: a frame that would take it, and an edge that it would be put on.
import { ENTRY } from '@skein/flow'
import { moveIntoGroup, type Point } from '@skein/flow/edit'
import { isEnd } from '../../../shared/graph/model/card.ts'
import type { Box } from '../../../shared/graph/model/geometry.ts'
import { groupsOnWire, pointsOn } from '../../../shared/graph/model/route.ts'
import { getDocument } from '../../draft/index.ts'
import { type DropFrame, useCanvas } from '../canvas-state.ts'
import { getNesting, useScene } from '../scene.ts'
import { frameUnder, getShown, shownBoxes } from '../shown.ts'
import { describeSideEffects } from './side-effects.ts'
import { getWiringContext } from './wiring.ts'

/** Of the edges that pass under a box in this group, the one nearest to its middle. */
export function wireUnder(
  { x, y, width, height }: Box,
  group: string | undefined,
  except: readonly string[] = [],
): string | null {
  let nearest: { id: string; distance: number } | undefined
  for (const route of getShown().routes) {
    const { wire, corners, docks } = route
    const isFar = corners.to.x + docks.to < x || corners.from.x - docks.from > x + width
    if (isFar || wire.incidental || except.includes(wire.from) || except.includes(wire.to)) continue
    if (!groupsOnWire(wire, getNesting()).includes(group)) continue
    for (const point of pointsOn(route)) {
      const [dx, dy] = [Math.abs(point.x - x - width / 2), Math.abs(point.y - y - height / 2)]
      if (dx > width / 4 || dy > height / 2 || dx + dy >= (nearest?.distance ?? Infinity)) continue
      nearest = { id: wire.id, distance: dx + dy }
    }
  }
  return nearest?.id ?? null
}

/** Only a step that is not yet wired to another is put on an edge, so that arranging never rewires. */
export function dropWireOf(moved: ReadonlyMap<string, Point>, group: string | undefined): string | null {
  const [only, ...others] = moved
  if (!only || others.length > 0 || isEnd(only[0])) return null
  const [node, at] = only
  const { card, withContents } = getNesting()
  const own = withContents(node)
  const isWired = useScene
    .getState()
    .wires.some(({ from, to, loop }) => own.includes(from) !== own.includes(to) && from !== ENTRY && !loop)
  // An open frame is wide enough to cover some edge wherever it is put.
  const box = isWired || card(node)?.frame?.isOpen ? undefined : shownBoxes().get(node)
  return box ? wireUnder({ ...box, ...at }, group, own) : null
}

/** The frames stand still during a drag, so that a step can be taken out of one. `held` is the node under the pointer. */
export function dropFrameOf(nodes: readonly string[], held: string, pointer: Point): DropFrame | null {
  if (nodes.some(isEnd)) return null
  const { around } = getNesting()
  const home = around(around(held).find((group) => nodes.includes(group)) ?? held)
  const group = frameUnder(pointer, { except: new Set(nodes), home, withFolded: true })
  if (group === home[0]) return group === undefined ? null : { group }
  const known = useCanvas.getState().dropFrame
  if (known?.change && known.group === group) return { ...known, at: pointer }
  const left = group === undefined ? home.at(-1) : home[home.indexOf(group) - 1]
  const outcome = moveIntoGroup(getDocument(), nodes, group, getWiringContext())
  const change = left ? `Move out of ${left}` : `Move into ${group}`
  return { group, at: pointer, change, warning: describeSideEffects(outcome), refusal: outcome.refusal }
}
