import type { JsonObject } from '@skein/flow'
import type { Description, OperationSummary } from '../../definition.ts'

/** `url` is where the text was found, after any redirect. */
export type FetchedFile = { url: string; text: string }

export type ImportJob = {
  document: JsonObject | string
  /** Where the document came from. Without it, no reference leaves the document. */
  url?: string
  /** The files that it refers to, by their address. `null` is one that is not to be had. */
  files?: Map<string, FetchedFile | null>
  /** The operations as they were imported before. */
  earlier?: Pick<OperationSummary, 'name' | 'hint'>[]
}

/** A thread fetches nothing. It names the files that it needs, and is given the job again with them. */
export type ImportResult = Description | { needs: string[] }
