// Skein beside its peers, all on this Node: `npm run bench -- [part of a table's, workload's or contender's name]…`
import { WORKLOADS as AGENTS } from './agents/workloads.js'
import { chosen } from './table.js'
import { WORKLOADS as STEPS } from './workloads.js'

const TABLES = [
  { names: ['agents', ...Object.keys(AGENTS)], module: './agents/compare.js' },
  { names: ['steps', ...Object.keys(STEPS)], module: './compare.js' },
]

for (const { module } of chosen(TABLES, ({ names }) => names)) {
  await import(module)
  console.log()
}
