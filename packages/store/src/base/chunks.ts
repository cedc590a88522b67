const IDS_A_STATEMENT = 900

/** Keeps an `IN` list within what one statement may hold. */
export function* chunks(ids: string[]): Generator<string[]> {
  for (let from = 0; from < ids.length; from += IDS_A_STATEMENT) yield ids.slice(from, from + IDS_A_STATEMENT)
}
