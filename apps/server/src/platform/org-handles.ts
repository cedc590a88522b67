import type { OrgDb, UnboundDb } from '@skein/store'
import { Directory } from '@skein/store/auth'
import { notFound } from './errors.ts'

/** One organization, with its rows and no others. */
export type OrgHandle = { id: string; slug: string; db: OrgDb }

/** Keeps one database handle for each organization, since binding one wraps every table. */
export class OrgHandles {
  private readonly handles = new Map<string, OrgHandle>()

  constructor(private readonly unbound: UnboundDb) {}

  /** Its `db` is never a transaction. */
  bind({ id, slug }: Pick<OrgHandle, 'id' | 'slug'>): OrgHandle {
    const handle = this.handles.get(id) ?? { id, slug, db: this.unbound.forOrg(id) }
    this.handles.set(id, handle)
    return handle
  }

  async byId(id: string): Promise<OrgHandle> {
    const row = this.handles.get(id) ?? (await new Directory(this.unbound).organization({ id }))
    if (!row) throw notFound('There is no such organization')
    return this.bind(row)
  }
}
