import type { AgentDocument } from '../document/agent.ts'
import { isGroup, mapSteps } from '../document/nested-steps.ts'
import type { When } from '../document/step-settings.ts'
import { isObject, type Json, mapValues, type Path, valueAt, withValueAt } from '../json.ts'
import { type Step, slotsOf } from '../kinds/index.ts'
import {
  formatReferencePath,
  parseText,
  pathsReadBy,
  type Reference,
  type ReferencePath,
  stepNamedBy,
} from './parse.ts'

export type TextRewrite = (text: string, path: Path) => Json

/** Rewrites each string of a template. What did not change keeps its identity. */
export function mapTexts(value: Json, rewrite: TextRewrite, path: Path = []): Json {
  if (typeof value === 'string') return rewrite(value, path)
  if (Array.isArray(value)) {
    const list = value.map((item, i) => mapTexts(item, rewrite, [...path, i]))
    return list.every((item, i) => item === value[i]) ? value : list
  }
  if (!isObject(value)) return value
  const object = mapValues(value, (item, key) => mapTexts(item, rewrite, [...path, key]))
  return Object.keys(value).every((key) => object[key] === value[key]) ? value : object
}

/** Rewrites each string in the settings that take templates, and so never `source`, a `note` or a group's steps. */
export function mapStepTexts<S extends Step>(step: S, rewrite: TextRewrite): S {
  return slotsOf(step).reduce((current, { path }) => {
    const before = valueAt(step, path) ?? null
    const after = mapTexts(before, rewrite, path)
    return after === before ? current : withValueAt(current, path, after)
  }, step)
}

/** Rewrites the texts of the outputs, and of the steps at every depth. */
export function mapDocumentTexts(document: AgentDocument, rewrite: TextRewrite): AgentDocument {
  return {
    ...mapSteps(document, (step) => mapStepTexts(step, rewrite)),
    ...(document.outputs && { outputs: mapTexts(document.outputs, rewrite, ['outputs']) as AgentDocument['outputs'] }),
  }
}

/** Those that stand in the text itself. `withArguments` finds the ones within them. */
export function referencesInText(text: string): Reference[] {
  return parseText(text).parts.filter((part) => typeof part !== 'string')
}

/** Replaces whole references, marks included. `undefined` keeps one as it was typed. */
export function replaceReferences(text: string, replace: (reference: Reference) => string | undefined): string {
  return replaceRanges(text, referencesInText(text), replace)
}

/** Replaces paths within references and their arguments, so the marks and spaces stay as they were typed. */
export function replacePaths(
  text: string,
  replace: (path: ReferencePath) => Pick<ReferencePath, 'root' | 'segments'> | undefined,
): string {
  const paths = referencesInText(text).flatMap(pathsReadBy)
  return replaceRanges(text, paths, (path) => {
    const next = replace(path)
    return next && formatReferencePath(next)
  })
}

function replaceRanges<T extends Pick<Reference, 'range'>>(
  text: string,
  found: T[],
  replace: (item: T) => string | undefined,
) {
  return found.reduceRight((current, item) => {
    const next = replace(item)
    return next === undefined ? current : current.slice(0, item.range[0]) + next + current.slice(item.range[1])
  }, text)
}

export function mapWhen(when: When, map: (step: string, arm: string) => string): When {
  const one = (written: string) => map(...(written.split('.') as [string, string]))
  const part = (arms: string | { any: string[] }) => (typeof arms === 'string' ? one(arms) : { any: arms.any.map(one) })
  return typeof when !== 'string' && 'all' in when ? { all: when.all.map(part) } : part(when)
}

export function renameStepsInText(text: string, names: ReadonlyMap<string, string>): string {
  return replacePaths(text, (path) => {
    const name = names.get(stepNamedBy(path) ?? '')
    return name === undefined ? undefined : { root: path.root, segments: path.segments.with(0, name) }
  })
}

/** Gives the step its new name, if it has one, and follows the others in its references, `when` and `after`. A group's steps do the same. */
export function renameStepsIn<S extends Step>(step: S, names: ReadonlyMap<string, string>): S {
  const renamed = (name: string) => names.get(name) ?? name
  return {
    ...mapStepTexts(step, (text) => renameStepsInText(text, names)),
    name: renamed(step.name),
    ...(step.when && { when: mapWhen(step.when, (name, arm) => `${renamed(name)}.${arm}`) }),
    ...(step.after && { after: step.after.map(renamed) }),
    ...(isGroup(step) && { steps: step.steps.map((inner) => renameStepsIn(inner, names)) }),
  }
}
