import { holdsTerms } from '@skein/flow'
import { useQuery } from '@tanstack/react-query'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'

export type AgentSummary = RouterOutputs['agents']['list'][number]

export const useAgents = () => useQuery(trpc.agents.list.queryOptions())

export const titleOf = ({ slug, name }: Pick<AgentSummary, 'slug' | 'name'>) => name ?? slug

export const matchesSearch = ({ slug, name, description }: AgentSummary, search: string) =>
  holdsTerms([slug, name, description], search)
