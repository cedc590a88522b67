import { createHash } from 'node:crypto'
import { pauseIfDue } from '@skein/engine'
import { shortDigest } from '../agents/documents.ts'
import type { StoredCase } from './case-lists.ts'

/** Counts a dataset's cases and hashes them, in any order. Stored evaluations name their cases by this exact hash. */
export class CasesHash {
  #size = 0
  readonly #labelledBy = { model: 0, person: 0 }
  /** By the code of their first character, so that they can be sorted a part at a time. */
  readonly #hashes: string[][] = Array.from({ length: 128 }, () => [])

  add(cases: readonly Pick<StoredCase, 'hash' | 'labelledBy'>[]): void {
    for (const { hash, labelledBy } of cases) {
      this.#hashes[hash.charCodeAt(0)]?.push(hash)
      if (labelledBy) this.#labelledBy[labelledBy]++
    }
    this.#size += cases.length
  }

  async result(): Promise<{ size: number; casesHash: string; modelCases: number; personCases: number }> {
    const whole = createHash('sha256')
    for (const [at, part] of this.#hashes.filter((part) => part.length > 0).entries()) {
      whole.update((at > 0 ? ',' : '') + part.sort().join())
      await pauseIfDue()
    }
    const { model: modelCases, person: personCases } = this.#labelledBy
    return { size: this.#size, casesHash: shortDigest(whole), modelCases, personCases }
  }
}
