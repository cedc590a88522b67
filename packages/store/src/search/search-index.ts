/** The rows of one collection, or of one scope of notes. */
export type Space = { table: 'Passage' | 'Note'; id: string }

/** A higher score is better. */
export type Hit = { seq: number; score: number }

/** All that search needs from a dialect. A row leaves its indexes when it is deleted. */
export interface SearchIndex {
  addText(space: Space, rows: { seq: number; terms: string[] }[]): Promise<void>
  /** The best rows that hold any of the terms. */
  matchText(space: Space, terms: string[], limit: number): Promise<Hit[]>
  /** A `space` holds the vectors that one model made for one collection. Its column is `collectionId`. */
  addVectors(space: string, rows: { seq: number; vector: number[] }[]): Promise<void>
  /** Best first, or `undefined` if the space holds vectors of another length. */
  nearest(space: string, vector: number[], limit: number): Promise<Hit[] | undefined>
}
