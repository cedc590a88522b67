import type { Problem } from '@skein/flow'
import type * as z from 'zod'
import { MissingRight, type Permission } from '../../access/rights/permissions.ts'
import type { Named } from '../../platform/dependency.ts'
import { ApiError, invalidInput, schemaError } from '../../platform/errors.ts'
import type { Scope } from '../context.ts'
import type { Change, DryRun, NewAddress } from './answers.ts'
import { describeItem, type Item } from './bundle.ts'
import type { BundledAgents } from './part.ts'

export function parsed<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const result = schema.safeParse(given)
  if (result.error) throw schemaError(result.error)
  return result.data
}

/** The document of the agent that an item belongs to. */
export function ownerOf(agents: BundledAgents, slug: string) {
  const document = agents.get(slug)
  if (!document) throw invalidInput([{ field: 'agent', message: `${slug} is not among the agents that are imported` }])
  return document
}

/** The same refusal, saying which item it is about. Its fields are the item's, so they go into the messages. */
function about(item: Item, error: ApiError): ApiError {
  const subject = describeItem(item).replace('the', 'The')
  const problems = error.details.problems?.map(({ code, severity, field, message }) => ({
    ...{ code, severity, agent: item.agent },
    message: [subject, field, message].filter(Boolean).join(': '),
  }))
  const details = { ...error.details, ...(problems && { problems }) }
  return new ApiError(error.status, error.code, `${subject}: ${error.message}`, details, `${subject}: ${error.inWords}`)
}

/**
 * What the check of an import finds. The check goes on past a refusal, so that a dry run can give them all. An import
 * writes only if there is none.
 */
export class Findings {
  readonly changes: Change[] = []
  readonly needs: { item: Item; on: Named }[] = []
  readonly refusals: ApiError[] = []
  readonly missingRights = new Set<Permission>()
  readonly gates: DryRun['gates'] = []
  readonly warnings: Problem[] = []
  /** Filled as the import is written. */
  readonly addresses: NewAddress[] = []
  readonly #seen = new Set<string>()

  constructor(readonly partsOptional = false) {}

  /** Gives nothing if `check` refuses. After a missing right it is checked again with that right, to find the rest. */
  async check<T>(scope: Scope, check: (scope: Scope) => T | Promise<T>, item?: Item): Promise<T | undefined> {
    try {
      return await check(scope)
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      const isKnown = error instanceof MissingRight && this.missingRights.has(error.permission)
      if (!isKnown) this.refusals.push(item ? about(item, error) : error)
      if (!(error instanceof MissingRight) || scope.actor.permissions.includes(error.permission)) return undefined
      this.missingRights.add(error.permission)
      const actor = { ...scope.actor, permissions: [...scope.actor.permissions, error.permission] }
      return this.check({ ...scope, actor }, check, item)
    }
  }

  /** As `check`, for an item of the bundle. Where parts are optional, one that is refused is skipped. */
  async checkItem<T>(scope: Scope, item: Item, check: (scope: Scope) => Promise<T>): Promise<T | undefined> {
    const isRepeated = this.has(item)
    this.#seen.add(describeItem(item))
    const once = (checking: Scope) => {
      if (isRepeated) throw invalidInput([{ field: '', message: 'It is given twice' }])
      return check(checking)
    }
    return this.partsOptional ? this.skipIfRefused(item, () => once(scope)) : this.check(scope, once, item)
  }

  async skipIfRefused<T>(item: Item, check: () => Promise<T>): Promise<T | undefined> {
    try {
      return await check()
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      return this.note(item, 'skipped', error.message)
    }
  }

  /** Whether the bundle holds it, once its part has been checked. */
  has(item: Item): boolean {
    return this.#seen.has(describeItem(item))
  }

  note(item: Item, effect: Change['effect'], summary?: string): undefined {
    this.changes.push({ ...item, effect, ...(summary && { summary }) })
  }

  /** For an item that differs from the organization's. A program that knows nothing of parts must not replace one. */
  noteNotReplaced(item: Item): undefined {
    this.note(item, 'skipped', 'The one that is here stays as it is. To replace it, import without partsOptional')
  }

  /** For an item that the organization has. */
  noteIfKept(item: Item): void {
    if (!this.has(item)) this.note(item, 'kept', 'It is here and not in the bundle, and stays as it is')
  }

  need(item: Item, named: readonly Named[]): void {
    for (const on of named) this.needs.push({ item, on })
  }
}
