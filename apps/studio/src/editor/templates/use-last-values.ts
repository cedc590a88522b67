import type { Field, Json, Site } from '@skein/flow'
import { useEffect } from 'react'
import { getCatalog, getDocument, useCatalog } from '../draft/index.ts'
import { loadWholeValues } from '../test-run/follow-trace.ts'
import { type LastRun, useTestRun } from '../test-run/store.ts'
import { LastValues } from './last-run.ts'

export function lastValuesAt(site: Site, run: LastRun = useTestRun.getState(), { variables } = getCatalog()) {
  return new LastValues(run, { document: getDocument(), site, variables })
}

/** The last value of a reference, given without its marks, as a further filter would get it. */
export async function valueForFilters(site: Site, written: string): Promise<Json | undefined> {
  const shortened = () => lastValuesAt(site).shortenedIn(`<<${written} | json>>`)
  await loadWholeValues(shortened())
  return shortened().length > 0 ? undefined : lastValuesAt(site).value(`<<${written}>>`)
}

/** The line under a field. Without a test run, only variables have values. */
export function usePreview(site: Site, value: Json | undefined, destination: Field): string | undefined {
  const catalog = useCatalog()
  const shortened = useTestRun((run) => (value ? lastValuesAt(site, run, catalog).shortenedIn(value).join() : ''))
  useEffect(() => {
    if (shortened) void loadWholeValues(shortened.split(',').map(Number))
  }, [shortened])
  return useTestRun((run) => {
    if (!value) return undefined
    const values = lastValuesAt(site, run, catalog)
    if (values.shortenedIn(value).some((span) => run.tooLarge.includes(span)))
      return 'Last run: too large to filter here'
    const preview = values.preview(value, destination)
    return preview && `${run.input ? 'Last run' : 'Value'}: ${preview}`
  })
}
