import type { OrgDb } from '@skein/store'
import { KeyRepository } from '@skein/store/auth'
import type { Platform } from '../../platform/context.ts'
import { Loop } from '../../platform/loop.ts'

const STORE_EVERY_MS = 15_000

/** When each key was last used. It is noted in memory and stored now and then, which spares each request a write. */
export class KeyUses {
  private readonly unstored = new Map<string, { db: OrgDb; at: number }>()
  private readonly loop: Loop

  constructor(private readonly app: Pick<Platform, 'log'>) {
    this.loop = new Loop(app, 'Storing when keys were used', STORE_EVERY_MS, () => this.store())
  }

  start(): void {
    this.loop.start()
  }

  async stop(): Promise<void> {
    await this.loop.stop()
    await this.store()
  }

  note(db: OrgDb, id: string): void {
    this.unstored.set(id, { db, at: Date.now() })
  }

  /** Call it outside any transaction. It never fails, since reading must go on working while the disk is full. */
  async store(ids = [...this.unstored.keys()]): Promise<void> {
    try {
      for (const id of ids) {
        const use = this.unstored.get(id)
        if (!use) continue
        await new KeyRepository(use.db).markUsed(id, new Date(use.at))
        if (this.unstored.get(id) === use) this.unstored.delete(id)
      }
    } catch (err) {
      this.app.log.warn({ err }, "A key's use was not recorded")
    }
  }
}
