import type { JsonObject } from '@skein/flow'
import type { CallTree } from '../../agents/registry/call-tree.ts'
import type { RunOptions } from '../../runs/records/request.ts'
import type { RunView } from '../../runs/records/views.ts'

type RunOnceRequest = { tree: CallTree; input: JsonObject; context?: JsonObject } & Pick<
  RunOptions,
  'supplied' | 'models'
>

/** Gives the ended run. The same `name` gives the same run, after a restart or in another process. */
export type RunOnce = (name: string, request: RunOnceRequest) => Promise<RunView>
