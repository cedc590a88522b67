import { inBatches, mapInSlices } from '@skein/engine'
import { canonicalText, conform, type Fields, parseJson } from '@skein/flow'
import { CASES_A_PAGE, CasesHash, DatasetRepository, type DatasetRow, type StoredCase } from '@skein/store/evals'
import * as z from 'zod'
import type { Org, Scope } from '../../agents/context.ts'
import type { BundledDataset, Item, LeftOut } from '../../agents/transfer/bundle.ts'
import { countOf, summaryOf } from '../../agents/transfer/differences.ts'
import { ownerOf, parsed } from '../../agents/transfer/findings.ts'
import type { Arrival, BundledAgents } from '../../agents/transfer/part.ts'
import { checkNewName, invalidInput, schemaError } from '../../platform/errors.ts'
import {
  type Case,
  faultsOf,
  MAX_CASES,
  type MarkedCase,
  markedCaseSchema,
  sealCase,
  tooManyCases,
  unsealCase,
} from '../datasets/case.ts'
import { refuseIfGated } from '../datasets/gated.ts'
import { keepLabeller, labellerOf, withMark } from '../datasets/labels.ts'
import { fromStored, toStored } from '../datasets/names.ts'
import { checkScorersAgainst, scorersSchema } from '../datasets/scorers.ts'
import { datasetNameSchema, readUnchanged, refuseUnlessStill, storedScorers } from '../datasets/service.ts'
import { shapeWith } from '../datasets/shape.ts'
import { discardCases } from '../discard-cases.ts'
import { hashOfScorers } from '../results/hashes.ts'

const FAULTS_SHOWN = 50

export const itemOfDataset = ({ agent, name }: { agent: string; name: string }): Item => ({
  kind: 'dataset',
  agent,
  name,
})

const settingsSchema = z.strictObject({ scorers: scorersSchema.optional(), modelLabelled: z.boolean().optional() })

function namesFile({ input }: Case, inputs: Fields): boolean {
  const ids: string[] = []
  conform(input, inputs, { unknownKeys: 'drop', file: (id) => ids.push(id) })
  return ids.length > 0
}

async function storedCases({ db }: Org, { id }: DatasetRow): Promise<StoredCase[]> {
  const cases: StoredCase[] = []
  for await (const page of new DatasetRepository(db).pages(id)) cases.push(...page)
  return cases
}

export async function exportDatasets(scope: Scope, agents: BundledAgents, leftOut: LeftOut[]) {
  const datasets: BundledDataset[] = []
  const rows = await new DatasetRepository(scope.db).list()
  for (const [agent, document] of agents) {
    const names = fromStored(document)
    for (const listed of rows.filter((row) => row.agent === agent)) {
      const read = await readUnchanged(scope, listed, (row) => storedCases(scope, row))
      if (!read) continue
      const { row, result: stored } = read
      const cases = await mapInSlices(stored, (one) => withMark(names.ofCase(parseJson<Case>(one.body)), one))
      const scorers = storedScorers(row).map(names.ofScorer)
      datasets.push({ agent, name: row.name, scorers, ...(row.modelLabelled && { modelLabelled: true }), cases })

      const say = (count: number, message: (cases: string) => string) =>
        count > 0 && leftOut.push({ ...itemOfDataset(row), message: message(countOf(count, 'case')) })
      const withContext = stored.filter(({ sealedContext }) => sealedContext).length
      say(withContext, (some) => `The context of ${some} stays here, since it may hold credentials`)
      const withFiles = (await mapInSlices(cases, (one) => namesFile(one, document.inputs ?? {}))).filter(
        Boolean,
      ).length
      say(
        withFiles,
        (some) => `The files of ${some} stay here. Elsewhere, upload them and choose them again in each case`,
      )
    }
  }
  return datasets
}

/** A bundle holds no context, so a case that is otherwise the same keeps the one that it has here. */
async function withOwnContexts(org: Org, cases: MarkedCase[], here: StoredCase[]): Promise<MarkedCase[]> {
  if (!here.some(({ sealedContext }) => sealedContext)) return cases
  const contexts = new Map<string, Case['context'][]>()
  await mapInSlices(here, (stored) => {
    const { context, ...body } = unsealCase(org, stored)
    const key = canonicalText(body)
    contexts.set(key, [...(contexts.get(key) ?? []), context])
  })
  return mapInSlices(cases, (one) => {
    const { modelLabelled: _, ...body } = one
    const context = contexts.get(canonicalText(body))?.shift()
    return context ? { ...one, context } : one
  })
}

async function readCases(given: unknown[]): Promise<MarkedCase[]> {
  if (given.length > MAX_CASES) throw tooManyCases()
  return mapInSlices(given, (one, index) => {
    const { data, error } = markedCaseSchema.safeParse(one)
    if (data) return data
    for (const issue of error.issues) issue.path.unshift('cases', index)
    throw schemaError(error)
  })
}

function describeChange(before: DatasetRow, after: DatasetRow, here: StoredCase[], sealed: StoredCase[]): string {
  const notIn = (cases: StoredCase[], others: StoredCase[]) => {
    const hashes = new Set(others.map(({ hash }) => hash))
    const { length } = cases.filter(({ hash }) => !hashes.has(hash))
    return length > 0 ? [countOf(length, 'case')] : []
  }
  const labellers = new Set(here.map((one) => `${one.hash} ${labellerOf(one, before)}`))
  const known = new Set(here.map(({ hash }) => hash))
  const isRelabelled = (one: StoredCase) =>
    known.has(one.hash) && !labellers.has(`${one.hash} ${labellerOf(one, after)}`)
  const settings = [
    hashOfScorers(before) !== hashOfScorers(after) && 'the scorers',
    before.modelLabelled !== after.modelLabelled && 'whether a model labelled it',
    before.modelLabelled === after.modelLabelled && sealed.some(isRelabelled) && 'which cases a model labelled',
  ]
  const changes = settings.filter((one) => typeof one === 'string')
  const summary = summaryOf({ adds: notIn(sealed, here), removes: notIn(here, sealed), changes })
  return summary || (before.casesHash === after.casesHash ? '' : 'Changes how often cases are repeated')
}

/** `row` is the dataset as it would be. `isFixed` keeps it out, and says why. */
export async function planDataset(scope: Scope, given: BundledDataset, arrival: Arrival, isFixed?: string) {
  const { agents, catalog, deploy, findings } = arrival
  const { agent, name, cases: written, ...rest } = given
  const [item, key] = [itemOfDataset(given), { slug: agent, name }]
  const document = ownerOf(agents, agent)
  checkNewName(datasetNameSchema, name)
  const { scorers, modelLabelled = false } = parsed(settingsSchema, rest)
  const cases = await readCases(written)
  findings.need(
    item,
    (scorers ?? []).flatMap((one) => (one.type === 'judge' ? { kind: 'model' as const, name: one.model } : [])),
  )

  const names = toStored(document)
  const found = await new DatasetRepository(scope.db).find(agent, name)
  const here = found ? await storedCases(scope, found) : []
  const inStoredNames = await withOwnContexts(scope, await mapInSlices(cases, names.ofCase), here)
  const sealed = await mapInSlices(inStoredNames, (one, position) =>
    keepLabeller({ position, ...sealCase(scope, one) }, { modelLabelled }, { modelLabelled }),
  )
  const hash = new CasesHash()
  hash.add(sealed)
  const settings = {
    ...{ agent, name, modelLabelled, updatedBy: scope.actor.name, ...(await hash.result()) },
    scorers: scorers ? JSON.stringify(scorers.map(names.ofScorer)) : (found?.scorers ?? '[]'),
  }
  const row: DatasetRow = { id: '', firstId: null, modelScorers: null, orgId: scope.id, updatedAt: 0, ...settings }
  const summary = found ? describeChange(found, row, here, sealed) : countOf(row.size, 'case')
  if (!summary) return findings.note(item, 'same')
  if (found && findings.partsOptional) return findings.noteNotReplaced(item)
  if (isFixed) return findings.note(item, 'skipped', isFixed)
  await refuseIfGated(scope, key)

  async function checkFit() {
    const shape = await shapeWith(scope, catalog, document)
    const faults = await mapInSlices(cases, (one, index) =>
      faultsOf(one, shape).map(({ field, message }) => ({ field: `cases[${index}].${field}`, message })),
    )
    if (faults.some((some) => some.length > 0)) throw invalidInput(faults.flat().slice(0, FAULTS_SHOWN))
    await checkScorersAgainst(scope, shape, scorers ?? [])
    return true
  }
  // A draft may hold errors, and may arrive before the model that judges it.
  if (!(await (deploy ? checkFit() : findings.skipIfRefused(item, checkFit)))) return undefined
  findings.note(item, found ? 'changed' : 'new', summary)

  let id: string | undefined
  return {
    row,
    async prepare() {
      const datasets = new DatasetRepository(scope.db)
      id = await datasets.createUnlisted()
      await datasets.fill(id, inBatches(sealed, CASES_A_PAGE))
    },
    async write({ db }: Scope) {
      await refuseUnlessStill({ db }, key, found)
      if (id) await new DatasetRepository(db).publish(id, settings)
    },
    async finish(isWritten: boolean) {
      const datasetId = isWritten ? found?.id : id
      if (datasetId) await discardCases(scope, { datasetId })
    },
  }
}
