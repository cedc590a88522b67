import { own } from '../json.ts'
import type { FilterDefinition, FilterTable } from './definition.ts'
import { LIST_FILTERS } from './lists.ts'
import { NUMBER_FILTERS } from './numbers.ts'
import { TEXT_FILTERS, WRITING_FILTERS } from './texts.ts'
import { TIME_FILTERS } from './times.ts'

/** A filter's type, its function, its completion and its line in the docs all come from its entry here. */
export const FILTERS: FilterTable = {
  ...LIST_FILTERS,
  ...NUMBER_FILTERS,
  ...TEXT_FILTERS,
  ...TIME_FILTERS,
  ...WRITING_FILTERS,
}

export const filterNamed = (name: string): FilterDefinition | undefined => own(FILTERS, name)

/** `date(pattern, zone?)`. */
export function signatureOf(name: string): string {
  const names = filterNamed(name)?.parameters?.map((one) => one.name + (one.optional ? '?' : ''))
  return names ? `${name}(${names.join(', ')})` : name
}

export function takesArguments({ parameters = [] }: FilterDefinition, count: number): boolean {
  return count <= parameters.length && parameters.slice(count).every(({ optional }) => optional)
}

/** The place of the argument that names a field of the list's members, or -1. */
export const fieldArgumentOf = (name: string) => filterNamed(name)?.parameters?.findIndex((one) => one.namesField) ?? -1
