import type { SharedMemory, Trace } from '@skein/engine'
import type { OrgWith } from '../../platform/context.ts'
import type { OrgHandle } from '../../platform/org-handles.ts'
import type { RecordServices } from '../records/context.ts'
import type { RunPorts } from './ports.ts'

/** Hears of each root run that ends in this process, once its end is on disk. A crash may lose the call. */
export type EndListener = (org: OrgHandle, runId: string, trace: Trace) => void

/** What executing a run takes. */
export type DispatchServices = RecordServices & {
  ports: RunPorts
  sharedMemory: SharedMemory
  endListeners: readonly EndListener[]
}

export type Org = OrgWith<DispatchServices>
