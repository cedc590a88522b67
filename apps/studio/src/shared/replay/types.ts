import type { Inputs, Outputs } from '../../api/trpc.ts'

export type Preview = Outputs['replay']['preview']
export type Call = Preview['calls'][number]
export type ResolveEntry = NonNullable<Inputs['replay']['start']['resolve']>[number]
export type LinkedRun = Outputs['replay']['list']['replays'][number]
