import { DatasetRepository, GateRepository } from '@skein/store/evals'
import type { Scope } from '../../agents/context.ts'
import type { DependentSource } from '../../agents/dependents/dependent-source.ts'
import type { Arrival, BundlePart } from '../../agents/transfer/part.ts'
import { gateReading } from '../datasets/gated.ts'
import type { Arriving } from '../gate/arriving.ts'
import { evaluationGate, gateGuard } from '../gate/enforce.ts'
import { exportDatasets, itemOfDataset, planDataset } from './datasets.ts'
import { itemOfGate, planGate } from './gates.ts'

const WAY_FORWARD =
  'Evaluations do not travel. Import it without deploying, as skein push does, evaluate the draft here, and deploy again. An admin can also override the gate with a reason'

/** New cases under a gate need a new evaluation, for want of which a bundle whose parts are optional would be refused. */
async function whyFixed(scope: Scope, { agent, name }: { agent: string; name: string }, { findings }: Arrival) {
  const reader = findings.partsOptional ? await gateReading(scope, { slug: agent, name }) : undefined
  return reader && `The gate of ${reader.gate} reads it`
}

/** A deploy need not warn that a dataset which it replaces would no longer fit. */
function withoutReplaced(source: DependentSource, { datasets }: Arriving): DependentSource {
  const { namesUsed } = source
  if (!namesUsed) return source
  return {
    ...source,
    namesUsed: async (org, slug) =>
      (await namesUsed(org, slug)).filter(
        ({ dependent: { kind, name } }) =>
          kind !== 'dataset' || !datasets.some((one) => one.agent === slug && one.name === name),
      ),
  }
}

/** Datasets and gates, which go together since a gate names a dataset. */
export const evaluationsInBundles: BundlePart = {
  owners: ({ db }) => new DatasetRepository(db).agents(),
  export: (scope, agents, leftOut) => ({
    datasets: () => exportDatasets(scope, agents, leftOut),
    gates: async () =>
      (await new GateRepository(scope.db).list())
        .filter(({ agent }) => agents.has(agent))
        .map(({ agent, dataset, minPassRate, noRegression, callers }) => ({
          agent,
          dataset,
          minPassRate,
          noRegression,
          callers,
        })),
  }),
  async plan(scope, arrival) {
    const { bundle, agents, deploy, findings } = arrival
    const plannedDatasets = []
    for (const given of bundle.datasets ?? []) {
      const plan = async (checking: Scope) =>
        planDataset(checking, given, arrival, await whyFixed(scope, given, arrival))
      plannedDatasets.push(await findings.checkItem(scope, itemOfDataset(given), plan))
    }
    const datasets = plannedDatasets.filter((one) => !!one)
    for (const row of await new DatasetRepository(scope.db).list()) {
      if (agents.has(row.agent)) findings.noteIfKept(itemOfDataset(row))
    }

    const rows = datasets.map(({ row }) => row)
    const plannedGates = []
    for (const given of bundle.gates ?? []) {
      plannedGates.push(
        await findings.checkItem(scope, itemOfGate(given), (checking) => planGate(checking, given, arrival, rows)),
      )
    }
    const gates = plannedGates.filter((one) => !!one)
    for (const gate of await new GateRepository(scope.db).list()) {
      if (agents.has(gate.agent)) findings.noteIfKept(itemOfGate(gate))
    }

    const binds = deploy && !findings.partsOptional
    const arriving: Arriving = { datasets: binds ? rows : [], gates: binds ? gates : [] }
    const guard = gateGuard({
      arriving,
      whenMissing: deploy && (bundle.gates || bundle.datasets) ? WAY_FORWARD : undefined,
      onJudged: (checks) =>
        findings.gates.push(
          ...checks.map(({ gate, agent, dataset, status, message, side }) => ({
            gate,
            agent,
            dataset,
            status,
            message,
            side,
          })),
        ),
    })
    return {
      services: ({ deployGuards, dependentSources }) => ({
        deployGuards: deployGuards.map((one) => (one === evaluationGate ? guard : one)),
        dependentSources: dependentSources.map((source) => withoutReplaced(source, { gates: [], datasets: rows })),
      }),
      async prepare() {
        for (const one of datasets) await one.prepare()
      },
      async write(writing) {
        for (const one of [...datasets, ...gates]) await one.write(writing)
      },
      async finish(isWritten) {
        for (const one of datasets) await one.finish(isWritten)
      },
    }
  },
}
