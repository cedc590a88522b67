import { useQuery } from '@tanstack/react-query'
import { type RouterOutputs, trpc } from '../../api/trpc.ts'
import { formatCost } from '../../ui/index.ts'

export type AssistantSettings = RouterOutputs['assistant']['settings']

export const useAssistantSettings = () => useQuery(trpc.assistant.settings.queryOptions())

export const describeBudget = ({ unpriced, maxCostUsd }: AssistantSettings, model: string) =>
  unpriced.includes(model)
    ? `${model} has no price, so no budget can stop a request.`
    : `A request stops once it has cost ${formatCost({ costUsd: maxCostUsd })}, with its tests, evaluations and measurement.`
