import { type Json, parseJson, readDocument } from '@skein/flow'
import { DatasetRepository, type DatasetRow, type StoredCase } from '@skein/store/evals'
import * as z from 'zod'
import type { Scope } from '../../evaluations/context.ts'
import { type Case, sealCase } from '../../evaluations/datasets/case.ts'
import { labellerOf } from '../../evaluations/datasets/labels.ts'
import { fromStored } from '../../evaluations/datasets/names.ts'
import { storedScorers } from '../../evaluations/datasets/service.ts'
import { readDrafted } from '../cases/drafted.ts'
import { digestOfInput, inputOf, type Split, splitForReading } from '../cases/held-back.ts'
import { partsInBrief } from '../cases/in-brief.ts'
import { idOfCase } from '../cases/own-cases.ts'
import { findWithDrafted } from '../cases/start-evaluation.ts'
import { shortValue } from '../runs/short-values.ts'
import type { Workspace } from '../workspace.ts'
import { defineTool } from './definition.ts'

const CASES_SHOWN = 10
const LONGEST_SCORER = 300

/** How many cases may be shown, and `take` of them. */
async function readShown({ db }: Scope, dataset: DatasetRow | null, { heldBack }: Split, skip: number, take: number) {
  const datasets = new DatasetRepository(db)
  if (!dataset) return { size: 0, cases: [] }
  if (heldBack.size === 0)
    return { size: dataset.size, cases: take > 0 ? await datasets.cases(dataset.id, { skip, take }) : [] }
  const cases: StoredCase[] = []
  let size = 0
  for await (const page of datasets.pages(dataset.id)) {
    for (const one of page) {
      if (heldBack.has(digestOfInput(inputOf(one)))) continue
      if (size++ >= skip && cases.length < take) cases.push(one)
    }
  }
  return { size, cases }
}

async function listDatasets(workspace: Workspace, slug: string) {
  const { scope, proposal } = workspace
  const split = await splitForReading(workspace)
  const saved = await new DatasetRepository(scope.db).list(slug)
  const drafted = proposal?.agent === slug ? await readDrafted(scope, proposal.id) : []
  const datasets = []
  for (const name of new Set([...saved, ...drafted].map((one) => one.name))) {
    const { size } = await readShown(scope, saved.find((one) => one.name === name) ?? null, split, 0, 0)
    const own = drafted.find((one) => one.name === name)
    datasets.push({ name, cases: size, ...(own && { drafted: own.cases.length }) })
  }
  return datasets.length > 0 ? { datasets } : `${slug} has no dataset. Make one with add_cases.`
}

export const readCases = defineTool({
  name: 'read_cases',
  title: 'Read cases',
  description: `Lists the datasets of an agent. With dataset, it gives that one's scorers and ${CASES_SHOWN} of its cases, shortened.`,
  permission: 'agents:read',
  readOnly: true,
  input: z.object({ agent: z.string(), dataset: z.string().optional(), offset: z.int().min(0).max(1e6).default(0) }),
  async run(workspace, { agent, dataset: name, offset }) {
    const { scope } = workspace
    const { draft } = await workspace.readDraft(agent)
    if (name === undefined) return listDatasets(workspace, agent)
    const names = fromStored(readDocument(draft, scope.app.settings.limits).document)
    const { dataset, drafted } = await findWithDrafted(workspace, { slug: agent, name })
    const shown = await readShown(scope, dataset, await splitForReading(workspace), offset, CASES_SHOWN)
    const inBrief = (one: StoredCase, marks: object) => ({
      ...{ id: idOfCase(one), ...marks },
      ...partsInBrief(names.ofCase(parseJson<Case>(one.body))),
      ...(one.sealedContext && { hasContext: true }),
    })
    const own = drafted?.cases ?? []
    const cases = [
      ...shown.cases.map((one) =>
        inBrief(one, dataset && labellerOf(one, dataset) === 'model' ? { modelLabelled: true } : {}),
      ),
      ...own
        .slice(Math.max(0, offset - shown.size))
        .slice(0, CASES_SHOWN - shown.cases.length)
        .map((one) => inBrief(sealCase(scope, one), { drafted: true })),
    ]
    const scorers = [...(dataset ? storedScorers(dataset) : []), ...(drafted?.scorers ?? [])]
    const [total, next] = [shown.size + own.length, offset + cases.length]
    return {
      total,
      ...(scorers.length > 0 && {
        scorers: scorers.map((one) => shortValue(names.ofScorer(one) as Json, LONGEST_SCORER).value),
      }),
      cases,
      ...(total > next && { more: `${total - next} more. Call again with offset ${next} for them.` }),
    }
  },
})
