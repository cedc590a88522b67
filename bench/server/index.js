// Measures the built server over HTTP: `node bench/server/index.js [workload]…`. Reads /proc, so Linux only.

import { burst } from './burst.js'
import { endlessLoops } from './endless-loops.js'
import { largeDescription } from './large-description.js'
import { manySpans, pages, stored } from './large-values.js'
import { soak, startup, throughput } from './load.js'
import { manyAgents } from './many-agents.js'
import { manyCases } from './many-cases.js'
import { manyRuns, retention } from './many-runs.js'
import { readers } from './readers.js'
import { scaling, trace } from './size.js'
import { connections, expect, newServer } from './support.js'
import { usage } from './usage.js'
import { models, parked, resume, sleeping } from './waiting.js'

const usual = { startup, throughput, scaling, stored, trace, parked, sleeping, resume, models }
const workloads = {
  ...usual,
  soak,
  pages,
  manySpans,
  manyAgents,
  manyCases,
  manyRuns,
  usage,
  largeDescription,
  retention,
  burst,
  readers,
  endlessLoops,
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usual)) {
  expect(Object.hasOwn(workloads, name), `one of ${Object.keys(workloads).join(', ')}`)
  const server = newServer()
  try {
    console.table(await workloads[name](await server.start()))
  } finally {
    await server.remove()
  }
}
connections.destroy()
