// Where the canvas shows the steps that a refactoring brings in.
import { type PlannedStep, planOf, sortSteps } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { isGroup } from '../document/nested-steps.ts'
import type { Point } from '../edit/steps.ts'
import { mapValues, own } from '../json.ts'
import type { Step } from '../kinds/index.ts'

const COLUMN_WIDTH = 260
const ROW_HEIGHT = 140
/** What a frame adds on each side of its steps, and above them for its title. */
const FRAME = { side: 28, top: 64 }

/** A call stands where the leftmost of the steps that it replaces stood. */
export function placeCall(document: AgentDocument, call: string, replaced: Step[]): AgentDocument {
  const { layout } = document
  if (!layout) return document
  const points = replaced.flatMap((step) =>
    isGroup(step) && step.steps.length > 0 ? [] : (own(layout, step.name) ?? []),
  )
  const [leftmost] = points.sort((a, b) => a.x - b.x)
  const gone = new Set(replaced.map(({ name }) => name))
  const others = Object.fromEntries(Object.entries(layout).filter(([name]) => !gone.has(name)))
  return { ...document, layout: { ...others, ...(leftmost && { [call]: leftmost }) } }
}

/** The new steps stand where the call stood, and what lay to its right or below it makes room. */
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
  const moved = mapValues(others, ({ x, y }) => {
    if (x > origin.x) return { x: x + size.x - COLUMN_WIDTH, y }
    return { x, y: y > origin.y && x > origin.x - COLUMN_WIDTH ? y + size.y - ROW_HEIGHT : y }
  })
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
      const held = inside && arrange(sortSteps(inside).sorted, { x: at.x + FRAME.side, y: at.y + FRAME.top }, placed)
      taken.x = Math.max(taken.x, held ? held.x + 2 * FRAME.side : 0)
      taken.y += held ? held.y + FRAME.top + FRAME.side : ROW_HEIGHT
    }
    whole.x += taken.x
    whole.y = Math.max(whole.y, taken.y)
  }
  return { x: Math.max(whole.x, COLUMN_WIDTH), y: whole.y }
}
