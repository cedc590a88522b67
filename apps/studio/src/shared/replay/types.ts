import type { RouterInputs, RouterOutputs } from '../../api/trpc.ts'

export type PreviewedReplay = RouterOutputs['replay']['preview']
export type PreviewedCall = PreviewedReplay['calls'][number]
export type ResolveEntry = NonNullable<RouterInputs['replay']['start']['resolve']>[number]
export type LinkedRun = RouterOutputs['replay']['list']['replays'][number]
