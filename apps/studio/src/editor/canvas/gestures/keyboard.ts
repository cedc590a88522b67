import { ENTRY } from '@skein/flow'
import { getSelectedNodes, selectNode } from '../../draft/index.ts'
import { getNesting, useScene } from '../scene.ts'
import { shownBoxes } from '../shown.ts'

export const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const

/** Once the node has been drawn, which for one out of view follows the view's animation. */
export function focusNode(node: string, triesLeft = 30): void {
  const element = document.querySelector<HTMLElement>(`.react-flow__node[data-id="${CSS.escape(node)}"]`)
  if (element) element.focus({ preventScroll: true })
  else if (triesLeft > 0) requestAnimationFrame(() => focusNode(node, triesLeft - 1))
}

export function goTo(node: string): void {
  selectNode(node)
  focusNode(node)
}

/** Selects a group's leftmost step. */
export function goWithin(group: string): void {
  const { places } = useScene.getState()
  const members = getNesting()
    .membersOf(group)
    .map(({ id }) => ({ id, x: 0, y: 0, ...places.get(id) }))
  const [first] = members.sort((a, b) => a.x - b.x || a.y - b.y)
  if (first) goTo(first.id)
}

/** Selects the nearest node in a direction, preferring one that is in line. */
export function moveSelection(direction: keyof typeof DIRECTIONS): void {
  const boxes = shownBoxes()
  const from = boxes.get(getSelectedNodes().at(-1) ?? '')
  const [dx, dy] = DIRECTIONS[direction]
  let nearest = from ? undefined : { node: ENTRY, distance: 0 }
  for (const [node, { x, y }] of from ? boxes : []) {
    const [across, down] = [x - (from?.x ?? 0), y - (from?.y ?? 0)]
    const ahead = across * dx + down * dy
    const distance = ahead + (dx === 0 ? 3 * Math.abs(across) : Math.abs(down) / 2)
    if (ahead > 30 && distance < (nearest?.distance ?? Infinity)) nearest = { node, distance }
  }
  if (nearest) goTo(nearest.node)
}
