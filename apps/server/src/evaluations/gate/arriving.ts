import { DatasetRepository, type DatasetRow, GateRepository, type GateRules } from '@skein/store/evals'
import type { Org } from '../../agents/context.ts'

/** The gates and datasets that are written with a deploy. It is judged by them, in place of those that they replace. */
export type Arriving = { gates: readonly { agent: string; rules: GateRules }[]; datasets: readonly DatasetRow[] }

export const NOTHING_ARRIVES: Arriving = { gates: [], datasets: [] }

/** By agent. */
export async function gatesWith({ db }: Pick<Org, 'db'>, { gates }: Arriving): Promise<Map<string, GateRules>> {
  const stored = (await new GateRepository(db).list()).map((rules) => ({ agent: rules.agent, rules }))
  return new Map([...stored, ...gates].map(({ agent, rules }) => [agent, rules]))
}

export async function datasetsWith({ db }: Pick<Org, 'db'>, { datasets }: Arriving): Promise<DatasetRow[]> {
  const all = [...(await new DatasetRepository(db).list()), ...datasets]
  return [...new Map(all.map((row) => [`${row.agent}/${row.name}`, row])).values()]
}
