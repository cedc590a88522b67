// Where the canvas shows the steps that a refactoring brings in.
import { type PlannedStep, planOf, sortSteps } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { allSteps, innerSteps } from '../document/nested-steps.ts'
import { cornerOf, type Point } from '../edit/steps.ts'
import { mapValues, own } from '../json.ts'
import type { Step } from '../kinds/index.ts'

const COLUMN_WIDTH = 220
const ROW_HEIGHT = 160

/** About what a frame adds around its steps: its head, a dock for what its loop gives, and one for its outputs. */
function frameOf({ forEach, repeat }: Step) {
  return { left: forEach || repeat ? 150 : 30, right: 150, top: forEach || repeat ? 90 : 60, bottom: 50 }
}

/** A call stands where the leftmost of the steps or frames that it replaces stood. */
export function placeCall(document: AgentDocument, call: string, replaced: Step[]): AgentDocument {
  const { layout } = document
  if (!layout) return document
  function placesOf(step: Step): Point[] {
    const within = innerSteps(step).flatMap(placesOf)
    if (within.length === 0) return [own(layout, step.name) ?? []].flat()
    const [{ x, y }, { left, top }] = [cornerOf(within), frameOf(step)]
    return [{ x: x - left, y: y - top }]
  }
  const [leftmost] = replaced.flatMap(placesOf).sort((a, b) => a.x - b.x)
  const gone = new Set(allSteps({ steps: replaced }).map(({ name }) => name))
  const others = Object.fromEntries(Object.entries(layout).filter(([name]) => !gone.has(name)))
  return { ...document, layout: { ...others, ...(leftmost && { [call]: leftmost }) } }
}

/** The new steps stand where the call stood, and what lay to its right or below it makes the room that is lacking. */
export function placeSteps(document: AgentDocument, call: string, steps: string[]): AgentDocument {
  const origin = own(document.layout, call)
  if (!origin) return document
  const { [call]: _, ...others } = document.layout ?? {}
  const plan = planOf(document)
  const scope = plan.byName.get(steps[0] ?? '')?.group?.inside ?? plan
  const placed = new Map<string, Point>()
  const size = arrange(
    sortSteps(scope).sorted.filter(({ step }) => steps.includes(step.name)),
    origin,
    placed,
  )
  const isRight = ({ x }: Point) => x > origin.x + COLUMN_WIDTH / 2
  const isBelow = (at: Point) => !isRight(at) && at.y > origin.y && at.x > origin.x - COLUMN_WIDTH
  const lacking = (axis: keyof Point, isInTheWay: (at: Point) => boolean) =>
    Math.max(0, ...Object.values(others).flatMap((at) => (isInTheWay(at) ? origin[axis] + size[axis] - at[axis] : [])))
  const [right, down] = [lacking('x', isRight), lacking('y', isBelow)]
  const moved = mapValues(others, (at) => ({ x: at.x + (isRight(at) ? right : 0), y: at.y + (isBelow(at) ? down : 0) }))
  return { ...document, layout: { ...moved, ...Object.fromEntries(placed) } }
}

/** Puts each step in the column after those that it waits for, and gives the size of it all. */
function arrange(sorted: PlannedStep[], origin: Point, placed: Map<string, Point>): Point {
  const depths = new Map<PlannedStep, number>()
  const columns: PlannedStep[][] = []
  for (const planned of sorted) {
    const depth = Math.max(-1, ...planned.dependencies.map((one) => depths.get(one) ?? -1)) + 1
    depths.set(planned, depth)
    columns[depth] = [...(columns[depth] ?? []), planned]
  }
  const whole = { x: 0, y: ROW_HEIGHT }
  for (const column of columns) {
    const taken = { x: COLUMN_WIDTH, y: 0 }
    for (const { step, inside } of column) {
      const at = { x: origin.x + whole.x, y: origin.y + taken.y }
      placed.set(step.name, at)
      const { left, right, top, bottom } = frameOf(step)
      const held = inside && arrange(sortSteps(inside).sorted, { x: at.x + left, y: at.y + top }, placed)
      taken.x = Math.max(taken.x, held ? left + held.x + right : 0)
      taken.y += held ? top + held.y + bottom : ROW_HEIGHT
    }
    whole.x += taken.x
    whole.y = Math.max(whole.y, taken.y)
  }
  return { x: Math.max(whole.x, COLUMN_WIDTH), y: whole.y }
}
