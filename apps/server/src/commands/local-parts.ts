// Checks a project folder's triggers, datasets, gates and connections on a local server, which stores none of them.

import {
  type ConnectionSettings,
  connectionSettingsSchema,
  definitionOfConnection,
} from '@skein/connectors/connections'
import { type AgentDocument, type JsonObject, type KnownConnection, own } from '@skein/flow'
import * as z from 'zod'
import type { Scope } from '../agents/context.ts'
import { descriptionIn, withOperations } from '../agents/transfer/connections/operations.ts'
import { kindSchema } from '../agents/transfer/connections/plan.ts'
import { parsed } from '../agents/transfer/findings.ts'
import { kindOf, settingsIn, triggerSchema } from '../channels/triggers/kinds/index.ts'
import { checkTrigger } from '../channels/triggers/service.ts'
import { faultsOf, MAX_CASES, markedCaseSchema, tooManyCases } from '../evaluations/datasets/case.ts'
import { checkScorersAgainst, scorersSchema } from '../evaluations/datasets/scorers.ts'
import { datasetNameSchema } from '../evaluations/datasets/service.ts'
import type { Shape } from '../evaluations/datasets/shape.ts'
import { gateSchema } from '../evaluations/gate/settings.ts'
import type { Named } from '../platform/dependency.ts'
import { ApiError, checkNewName, schemaError } from '../platform/errors.ts'
import { knownOf } from '../resources/connections/known.ts'
import { ownOperationsOf } from '../resources/connections/registry.ts'
import { connectionNameSchema } from '../resources/names.ts'

/** `field` is a path as text, such as `cases[3].input.text`. */
export type PartFault = { field: string; message: string }

/** `needs` are what it names and a local server cannot know of, each with the setting that names it. */
export type PartVerdict = { faults: PartFault[]; needs: (Named & { field: string })[] }

const FAULTS_SHOWN = 50

const datasetSchema = z.strictObject({
  cases: z.array(z.unknown()),
  scorers: scorersSchema.default([]),
  modelLabelled: z.boolean().optional(),
})

const faultsIn = ({ details, message }: ApiError): PartFault[] =>
  details.problems?.map((one) => ({ field: one.field ?? '', message: one.message })) ?? [{ field: '', message }]

/** What the server would refuse of something that `needs` names is left to whoever knows the project. */
async function verdictOf(check: (verdict: PartVerdict) => unknown): Promise<PartVerdict> {
  const verdict: PartVerdict = { faults: [], needs: [] }
  try {
    await check(verdict)
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    verdict.faults.push(...faultsIn(error).filter(({ field }) => !verdict.needs.some((one) => one.field === field)))
  }
  return verdict
}

/** Settings that stayed on the server may fill any header or query parameter. */
function withFillableOptional(known: KnownConnection, operations: { name: string; request: object }[]) {
  for (const { name, request } of operations) {
    const operation = own(known.operations, name)
    if (!operation) continue
    const { parameters } = request as { parameters: { input: string; in: string }[] }
    const input = { ...operation.input }
    for (const one of parameters.filter((parameter) => parameter.in !== 'path')) {
      const field = own(input, one.input)
      if (field) input[one.input] = { ...field, required: false }
    }
    known.operations[name] = { ...operation, input }
  }
  return known
}

export class LocalParts {
  constructor(private readonly scope: Scope) {}

  trigger(name: string, settings: JsonObject, document: AgentDocument): Promise<PartVerdict> {
    return verdictOf(async ({ needs }) => {
      const request = parsed(triggerSchema, settings)
      const [kind, given] = [kindOf(request), settingsIn(request)]
      const watched = kind.watches?.(given) ?? []
      needs.push(...watched.map((one, index) => ({ ...one, field: `agents[${index}]` })))
      needs.push(...(kind.needs?.(given) ?? []).map((one) => ({ ...one, field: one.kind })))
      const arriving = watched.map((one) => one.name)
      await checkTrigger(this.scope, { agent: document.slug, name }, request, document, arriving)
    })
  }

  dataset(name: string, settings: JsonObject, shape: Shape): Promise<PartVerdict> {
    return verdictOf(async ({ faults, needs }) => {
      checkNewName(datasetNameSchema, name)
      const { cases, scorers } = parsed(datasetSchema, settings)
      if (cases.length > MAX_CASES) throw tooManyCases()
      for (const [index, one] of cases.entries()) {
        if (faults.length >= FAULTS_SHOWN) break
        const { data, error } = markedCaseSchema.safeParse(one)
        for (const { field, message } of data ? faultsOf(data, shape) : faultsIn(schemaError(error))) {
          faults.push({ field: `cases[${index}]${field && `.${field}`}`, message })
        }
      }
      for (const [index, one] of scorers.entries()) {
        if (one.type === 'judge') needs.push({ kind: 'model', name: one.model, field: `scorers[${index}].model` })
      }
      await checkScorersAgainst(this.scope, shape, scorers)
    })
  }

  gate(agent: string, settings: JsonObject): Promise<PartVerdict> {
    return verdictOf(({ needs }) => {
      needs.push({ kind: 'dataset', agent, name: parsed(gateSchema, settings).dataset, field: 'dataset' })
    })
  }

  /** Gives the types of these operations. Those of a connection that cannot say are left unchecked. */
  async connection(name: string, given: JsonObject, operations: string[]) {
    const { document: _document, description: _description, ...written } = given
    let known: KnownConnection = { kind: String(given.kind), operations: {}, lacks: {} }
    const { faults } = await verdictOf(async () => {
      checkNewName(connectionNameSchema, name)
      const { kind } = parsed(kindSchema, given)
      const hasSettings = Object.keys(written).length > 1
      const settings = hasSettings ? parsed(connectionSettingsSchema, written) : ({ kind } as ConnectionSettings)
      const description = await descriptionIn(this.scope, { ...given, name, kind })
      if (!description && definitionOfConnection(kind).source) return
      const set = description
        ? await withOperations(undefined, description, description.operations)
        : ownOperationsOf(kind)
      known = await knownOf({ name, kind, settings: () => settings, operations: set }, operations)
      if (description && !hasSettings) known = withFillableOptional(known, description.operations)
    })
    return { known, faults }
  }
}
