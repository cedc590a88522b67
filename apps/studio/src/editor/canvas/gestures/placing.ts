// Where a step goes that no pointer has put anywhere.
import { ENTRY, EXIT } from '@skein/flow'
import type { Point } from '@skein/flow/edit'
import { contentOffset } from '../../../shared/graph/model/frame-geometry.ts'
import { type Box, boundsOf, COLUMN_GAP, type Size, STEP_WIDTH } from '../../../shared/graph/model/geometry.ts'
import { boxesOf } from '../../../shared/graph/model/graph.ts'
import { freePlace, rightOf } from '../../../shared/graph/model/layout.ts'
import { getNesting, useScene } from '../scene.ts'

const USUAL_SIZE: Size = { width: STEP_WIDTH, height: 110 }

/** Of what stands directly in a group, or at the top level. */
export function boxesIn(group: string | undefined, except: readonly string[] = []): Box[] {
  const boxes = boxesOf(useScene.getState())
  return getNesting()
    .membersOf(group)
    .flatMap(({ id }) => (!except.includes(id) && boxes.get(id)) || [])
}

/** The place that an empty frame shows for its first step. */
export function firstPlaceIn(group: string | undefined): Point | undefined {
  const [card, at] = [getNesting().card(group ?? ''), useScene.getState().places.get(group ?? '')]
  if (!card || !at || card.frame?.holds.length !== 0) return undefined
  const { x, y } = contentOffset(card)
  return { x: at.x + x, y: at.y + y }
}

/** A free place to the right of a node, in its group. */
export function placeBeside(node = ENTRY): Point {
  const beside = boxesOf(useScene.getState()).get(node)
  // Exit gives way instead.
  const others = boxesIn(getNesting().card(node)?.group, [EXIT])
  return freePlace(beside ? rightOf(beside) : { x: 0, y: 0 }, USUAL_SIZE, others)
}

/** A free place in a group, after its steps or in their first column. */
export function placeWithin(group: string, column: 'first' | 'next' = 'next'): Point {
  const others = boxesIn(group)
  const all = boundsOf(others)
  return firstPlaceIn(group) ?? freePlace(column === 'next' ? rightOf(all) : all, USUAL_SIZE, others)
}

/** For steps that enter a group, or leave theirs for it: before what reads them there, else after all that. */
export function placesAfterMove(steps: readonly string[], group: string | undefined): Record<string, Point> {
  const scene = useScene.getState()
  const { withContents, around, card } = getNesting()
  const boxes = boxesOf(scene)
  const moving = steps.flatMap(withContents)
  const bounds = boundsOf(steps.flatMap((step) => boxes.get(step) ?? []))
  const left = around(steps[0] ?? '').find((one) => card(one)?.group === group)
  const others = boxesIn(group, steps)
  const beside = left === undefined ? boundsOf(others) : boxes.get(left)
  const staying = withContents(left ?? group ?? '').filter((node) => !moving.includes(node))
  const joins = (starts: string[], ends: string[]) =>
    scene.wires.some(({ from, to, isToOwnGroup }) => !isToOwnGroup && starts.includes(from) && ends.includes(to))
  const goesBefore = joins(moving, staying) && !joins(staying, moving)
  const wanted =
    beside && others.length > 0
      ? goesBefore
        ? { x: beside.x - bounds.width - COLUMN_GAP, y: beside.y }
        : rightOf(beside)
      : bounds
  const at = firstPlaceIn(group) ?? freePlace(wanted, bounds, others)
  return Object.fromEntries(
    [...scene.places]
      .filter(([node]) => moving.includes(node))
      .map(([node, { x, y }]) => [node, { x: x + at.x - bounds.x, y: y + at.y - bounds.y }]),
  )
}
