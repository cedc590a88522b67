import { mapInSlices, pauseIfDue } from '@skein/engine'
import { RevisionRepository } from '@skein/store/agents'
import type { DatasetRow } from '@skein/store/evals'
import type { Org } from '../../agents/context.ts'
import type { Planned } from '../../agents/deploy/guards.ts'
import type { Registry } from '../../agents/registry/registry.ts'
import { groupBy } from '../../platform/group-by.ts'
import { hashOfTree, type Resolve } from '../results/hashes.ts'
import { datasetsWith, gatesWith, NOTHING_ARRIVES } from './arriving.ts'
import { type Check, type GateCriterion, judgeCheck } from './judge-check.ts'

/** What calls reach now, and what they would reach with `planned` deployed. */
function resolverOf(registry: Registry, planned: readonly Planned[]): Resolve {
  const bySlug = groupBy(planned, ({ slug }) => slug)
  return async (slug, pin) => {
    const next = bySlug.get(slug)?.find(({ revision }) => pin === undefined || pin === revision)
    if (next) return next.document
    const agent = registry.agents.get(slug)
    const revision = pin ?? agent?.deployed
    return revision && agent?.hashes.has(revision) ? registry.document(slug, revision) : undefined
  }
}

/** Gives an agent's call tree as it would be with `planned` deployed, and as it is. */
export function treesOfPlan(org: Org, registry: Registry, planned: readonly Planned[]) {
  const [now, then] = [resolverOf(registry, []), resolverOf(registry, planned)]
  return async (slug: string) => {
    const candidate = await hashOfTree(org, slug, then, registry.variables)
    const deployed = registry.agents.get(slug)?.deployed ?? null
    const baseline =
      deployed === null
        ? null
        : { revision: deployed, hash: (await hashOfTree(org, slug, now, registry.variables)).hash }
    return { candidate, baseline }
  }
}

export async function isRollback(org: Org, { slug, revision, isNew }: Planned): Promise<boolean> {
  return !isNew && Boolean((await new RevisionRepository(org.db).find(slug, revision))?.deployedAt)
}

/** What the gates of these agents ask, and how that stands. */
export async function checksOf(
  org: Org,
  registry: Registry,
  planned: readonly Planned[],
  advice = false,
): Promise<Check[]> {
  return mapInSlices(await criteriaOf(org, registry, planned, advice), (question) => judgeCheck(org, question))
}

/** What the gates of these agents ask. With `advice`, their callers' datasets are included even where no gate requires them. */
export async function criteriaOf(
  org: Org,
  registry: Registry,
  planned: readonly Planned[],
  advice = false,
  arriving = NOTHING_ARRIVES,
): Promise<GateCriterion[]> {
  const treesOf = treesOfPlan(org, registry, planned)
  const gates = await gatesWith(org, arriving)
  const datasets = groupBy(await datasetsWith(org, arriving), ({ agent }) => agent)
  const withDatasets = [...datasets.keys()].sort()
  const questions: GateCriterion[] = []
  for (const one of planned) {
    const { slug } = one
    const gate = gates.get(slug)
    await pauseIfDue()
    if ((!gate && !advice) || (await isRollback(org, one))) continue
    const ask = (dataset: DatasetRow, rest: Omit<GateCriterion, 'gate' | 'dataset'>) =>
      questions.push({ gate: slug, dataset, ...rest })

    const own = gate && datasets.get(slug)?.find(({ name }) => name === gate.dataset)
    if (gate && own) {
      const common = { required: true, ...(await treesOf(slug)) }
      if (gate.minPassRate !== null) ask(own, { kind: 'pass-rate', minPassRate: gate.minPassRate, ...common })
      if (gate.noRegression && common.baseline) ask(own, { kind: 'no-regression', ...common })
    }
    for (const caller of gate?.callers || advice ? withDatasets : []) {
      const trees = caller === slug ? undefined : await treesOf(caller)
      if (!trees?.baseline || !trees.candidate.follows.has(slug) || trees.baseline.hash === trees.candidate.hash)
        continue
      for (const dataset of datasets.get(caller) ?? []) {
        if (dataset.size > 0) ask(dataset, { kind: 'caller', required: gate?.callers ?? false, ...trees })
      }
    }
  }
  return questions
}
