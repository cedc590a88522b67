// Where the plot's points and ticks stand from left to right, in pixels.

/** The room that a point takes. Points that would be nearer are set side by side, so none hides another's interval. */
export const POINT_ROOM = 24
const EDGE = POINT_ROOM / 2
const LEAST_LANE = 64
const TICK_ROOM = 52
/** Past this ratio of costs, the cheap models would crowd at the left of a linear axis. */
const LINEAR_UP_TO = 10

type Tick = { x: number; label: string }
export type PlotLayout = {
  /** Of each cost, in their order. */
  xs: number[]
  ticks: Tick[]
  /** Where the axis is broken, before or after a lane for costs that have no place on it. */
  breaks: number[]
  isLogarithmic: boolean
  isSpread: boolean
}

const dollars = (amount: number) => `$${amount.toLocaleString('en', { maximumSignificantDigits: 3 })}`

/** `shareOf` is 0 at the first tick and 1 at the last. */
function linearAxis(most: number, room: number) {
  const least = (most || 1) / Math.min(5, room)
  const power = 10 ** Math.floor(Math.log10(least))
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((one) => one >= least) ?? least
  const steps = Math.ceil((most || 1) / step)
  const values = Array.from({ length: steps + 1 }, (_, at) => at * step)
  return { values, shareOf: (cost: number) => cost / (steps * step) }
}

function logarithmicAxis(least: number, most: number, room: number) {
  const [from, to] = [Math.floor(Math.log10(least)), Math.ceil(Math.log10(most))]
  const every = Math.ceil((to - from) / room)
  const values = Array.from({ length: Math.floor((to - from) / every) + 1 }, (_, at) => 10 ** (from + at * every))
  return { values, shareOf: (cost: number) => (Math.log10(cost) - from) / (to - from) }
}

/** Moves points apart as little as it can, in their order and within the bounds. */
function spread(wanted: readonly number[], from: number, to: number): number[] {
  const order = [...wanted.entries()].sort(([, a], [, b]) => a - b)
  const groups: { start: number; members: typeof order }[] = []
  for (const point of order) {
    let members = [point]
    for (;;) {
      const length = (members.length - 1) * POINT_ROOM
      const middle = members.reduce((sum, [, x]) => sum + x, 0) / members.length
      const start = Math.max(from, Math.min(to - length, middle - length / 2))
      const last = groups.at(-1)
      if (!last || last.start + last.members.length * POINT_ROOM <= start) {
        groups.push({ start, members })
        break
      }
      members = [...last.members, ...members]
      groups.pop()
    }
  }
  const placed = groups.flatMap(({ start, members }) =>
    members.map(([at], nth) => ({ at, x: start + nth * POINT_ROOM })),
  )
  return placed.sort((a, b) => a.at - b.at).map(({ x }) => x)
}

/** A cost of `null` is not known, and stands in a lane at the right. Beside a logarithmic axis, zero has one at the left. */
export function layOutPlot(costs: readonly (number | null)[], width: number): PlotLayout {
  const priced = costs.filter((cost): cost is number => Boolean(cost))
  const [least, most] = [Math.min(...priced), Math.max(0, ...priced)]
  const isLogarithmic = most / least > LINEAR_UP_TO
  const laneFor = (cost: 0 | null) => {
    const count = costs.filter((one) => one === cost).length
    return count > 0 ? Math.max(cost === null ? LEAST_LANE : 0, count * POINT_ROOM + EDGE) : 0
  }
  const hasAxis = costs.some((cost) => cost !== null)
  const [free, unknown] = [isLogarithmic ? laneFor(0) : 0, hasAxis ? laneFor(null) : width]
  const [from, to] = [free + EDGE + 8, width - unknown - EDGE - 8]
  const room = Math.max(1, Math.floor((to - from) / TICK_ROOM))
  const { values, shareOf } = isLogarithmic ? logarithmicAxis(least, most, room) : linearAxis(most, room)

  function xOf(cost: number | null): number {
    if (cost === null) return width - unknown / 2
    return cost === 0 && isLogarithmic ? free / 2 : from + shareOf(cost) * (to - from)
  }
  const wanted = costs.map(xOf)
  // Each lane is spread by itself, so that no point is pushed into one that would say something else of its cost.
  const xs = [...wanted]
  const breaks = [free, width - unknown].filter((x) => x > 0 && x < width)
  const edges = [0, ...breaks, width]
  for (const [nth, end] of edges.slice(1).entries()) {
    const start = edges[nth] ?? 0
    const within = [...wanted.entries()].filter(([, x]) => x >= start && x < end)
    const moved = spread(
      within.map(([, x]) => x),
      start + EDGE,
      end - EDGE,
    )
    for (const [index, [at, x]] of within.entries()) xs[at] = moved[index] ?? x
  }
  const ticks = [...(free > 0 ? [0] : []), ...(hasAxis ? values : []), ...(unknown > 0 ? [null] : [])].map((cost) => ({
    x: xOf(cost),
    label: cost === null ? 'not known' : dollars(cost),
  }))
  return {
    xs,
    ticks,
    breaks,
    isLogarithmic,
    isSpread: xs.some((x, at) => costs[at] !== null && Math.abs(x - (wanted[at] ?? x)) > 1),
  }
}
